#include <stdio.h>
#include <stdlib.h>

typedef struct { int s, e; } Link;

Link L[16], S[16];
int Q[1000], front, rear;
int step[101];

void enq(int x) { Q[rear++] = x; }
int deq() { return Q[front++]; }

int find(Link *arr, int len, int x) {
	for (int i = 0; i < len; i++)
		if (arr[i].s == x) return arr[i].e;
	return 0;
}

void visit(int from, int to) {
	if (step[to]) return;
	step[to] = step[from] + 1;
	enq(to);
}

int main() {
	int n, m;
	scanf("%d%d", &n, &m);
	for (int i = 0; i < n; i++) scanf("%d%d", &L[i].s, &L[i].e);
	for (int i = 0; i < m; i++) scanf("%d%d", &S[i].s, &S[i].e);

	step[1] = 1;
	enq(1);
	while (front < rear) {
		int x = deq();
		for (int y = x + 1; y <= x + 6 && y <= 100; y++) {
			int up = find(L, n, y);
			int down = find(S, m, y);
			if (up) { /* 사다리 타기 */
				visit(x, up);
				break;
			}
			visit(x, down ? down : y);
		}
	}
	printf("%d", step[100] - 1);
	return 0;
}
