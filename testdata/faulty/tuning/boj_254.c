#include <stdio.h>
#define MAX 10001

typedef struct {
	int pos;
	int cnt;
} Data;

int arr[101], visit[101];
int front = 0, rear = 0;
Data queue[MAX];

void enqueue(int pos, int cnt) {
	queue[rear].pos = pos;
	queue[rear].cnt = cnt;
	rear++;
}

Data dequeue() {
	return queue[front++];
}

int main() {
	int N, M;
	scanf("%d%d", &N, &M);
	for (int i = 0; i < N + M; i++) {
		int s, e;
		scanf("%d%d", &s, &e);
		arr[s] = e;
	}

	enqueue(1, 0);
	while (front < rear) {
		Data d = dequeue();
		visit[d.pos] = 1;
		if (d.pos == 100) {
			printf("%d\n", d.cnt);
			return 0;
		}
		for (int i = 1; i <= 6; i++) {
			int np = d.pos + i;
			if (np > 100) break;
			if (arr[np]) np = arr[np];
			if (!visit[np]) enqueue(np, d.cnt + 1);
		}
	}
	return 0;
}
