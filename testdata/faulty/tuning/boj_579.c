#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>

typedef struct {
	int pos;
	int cnt;
} Node;

Node queue[1000];
int front = 0, rear = 0;
int board[101];
int check[101];

void push(int pos, int cnt) {
	queue[rear].pos = pos;
	queue[rear].cnt = cnt;
	rear++;
}

Node pop() {
	return queue[front++];
}

int main() {
	int N, M, x, y;
	scanf("%d %d", &N, &M);
	for (int i = 0; i < N; i++) {
		scanf("%d %d", &x, &y);
		board[x] = y;
	}
	for (int i = 0; i < M; i++) {
		scanf("%d %d", &x, &y);
		board[x] = y;
	}

	push(1, 0);
	while (front < rear) {
		Node cur = pop();
		check[cur.pos] = 1;
		if (cur.pos == 100) {
			printf("%d", cur.cnt);
			break;
		}
		for (int i = 1; i <= 6; i++) {
			int next = cur.pos + i;
			if (next > 100) break;
			if (board[next] != 0) next = board[next];
			if (check[next] == 0) {
				push(next, cur.cnt + 1);
			}
		}
	}
	return 0;
}
