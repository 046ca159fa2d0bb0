#include <stdio.h>

int board[101], check[101], dist[101];
int queue[1000];
int front = 0, rear = 0;

void push(int x) { queue[rear++] = x; }
int pop() { return queue[front++]; }

int main() {
	int N, M, a, b;
	scanf("%d %d", &N, &M);
	for (int i = 0; i < N; i++) {
		scanf("%d %d", &a, &b);
		board[a] = b;
	}

	push(1);
	check[1] = 1;
	while (front < rear) {
		int x = pop();
		for (int i = 1; i <= 6; i++) {
			int nx = x + i;
			if (nx > 100) break;
			if (check[nx] == 1) continue;
			check[nx] = 1;
			if (board[nx] != 0) nx = board[nx];
			check[nx] = 1;
			dist[nx] = dist[x] + 1;
			push(nx);
		}
	}
	printf("%d", dist[100]);
	return 0;
}
