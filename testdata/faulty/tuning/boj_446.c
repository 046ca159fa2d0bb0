#include <stdio.h>
#include <stdlib.h>
#pragma warning(disable:4996)

int queue[10000];
int front = 0, rear = 0;
int board[101];
int count[101];
int visited[101];

void enqueue(int x) { queue[rear++] = x; }
int dequeue() { return queue[front++]; }
int isEmpty() { return front == rear; }

int main() {
	int N, M, x, y;
	scanf("%d %d", &N, &M);
	while (N--) {
		scanf("%d %d", &x, &y);
		board[x] = y;
	}
	while (M--) {
		scanf("%d %d", &x, &y);
		board[x] = y;
	}

	enqueue(1);
	visited[1] = 1;
	while (!isEmpty()) {
		int cur = dequeue();
		for (int i = 1; i <= 6; i++) {
			int next = cur + i;
			if (next > 100 || visited[next]) continue;
			visited[next] = 1;
			if (board[next]) { // 사다리나 뱀이면 이동
				next = board[next];
				visited[next] = 1;
			}
			count[next] = count[cur] + 1;
			enqueue(next);
		}
	}
	printf("%d", count[100]);
	return 0;
}
