#include <stdio.h>
#define SIZE 1000

typedef struct { int x; int t; } node;

node que[SIZE];
int front, rear;
int arr[110], visit[110];

void push(int x, int t) {
	que[rear].x = x;
	que[rear].t = t;
	rear = (rear + 1) % SIZE;
}
node pop() {
	node r = que[front];
	front = (front + 1) % SIZE;
	return r;
}

int main() {
	int n, m, a, b, i;
	scanf("%d %d", &n, &m);
	for (i = 0; i < n; i++) { scanf("%d %d", &a, &b); arr[a] = b; } //사다리
	for (i = 0; i < m; i++) { scanf("%d %d", &a, &b); arr[a] = b; } //뱀

	push(1, 0);
	while (front != rear) {
		node p = pop();
		visit[p.x] = 1;
		if (p.x == 100) {
			printf("%d", p.t);
			break;
		}
		for (i = 1; i <= 6; i++) {
			int nx = p.x + i;
			if (nx > 100) break;
			if (arr[nx]) nx = arr[nx];
			if (visit[nx] == 0) push(nx, p.t + 1);
		}
	}
	return 0;
}
