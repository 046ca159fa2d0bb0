#include <stdio.h>
#include <stdlib.h>

#define MAX 10000

typedef struct {
	int pos;
	int cnt;
} Data;

typedef struct {
	int front, rear;
	Data data[MAX];
} Queue;

int board[101];
int visit[101];

void enqueue(Queue* q, int pos, int cnt) {
	q->data[q->rear].pos = pos;
	q->data[q->rear].cnt = cnt;
	q->rear++;
}

Data dequeue(Queue* q) {
	return q->data[q->front++];
}

int isEmpty(Queue* q) {
	return q->front == q->rear;
}

int main() {
	int N, M, x, y;
	Queue* q = (Queue*)malloc(sizeof(Queue));
	q->front = q->rear = 0;

	scanf("%d %d", &N, &M);
	for (int i = 0; i < N + M; i++) {
		scanf("%d %d", &x, &y);
		board[x] = y;
	}

	enqueue(q, 1, 0);
	while (!isEmpty(q)) {
		Data d = dequeue(q);
		visit[d.pos] = 1;
		if (d.pos == 100) {
			printf("%d", d.cnt);
			break;
		}
		for (int i = 1; i <= 6; i++) {
			int np = d.pos + i;
			if (np > 100) continue;
			if (board[np] != 0) np = board[np];
			if (visit[np] == 0)
				enqueue(q, np, d.cnt + 1);
		}
	}
	free(q);
	return 0;
}
