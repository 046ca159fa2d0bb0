#include <stdio.h>
#include <stdlib.h>
#define SIZE 10000

typedef struct {
	int num;
	int roll;
} data;

int board[101];
int visit[101];
int front = 0, rear = 0;
data queue[SIZE];

void push(int num, int roll) {
	queue[rear].num = num;
	queue[rear].roll = roll;
	rear++;
}
data pop() {
	return queue[front++];
}

int main() {
	int n, m, x, y, tmp;
	scanf("%d %d", &n, &m);
	for (int i = 0; i <= 100; i++) board[i] = i;
	for (int i = 0; i < n; i++) {
		scanf("%d %d", &x, &y);
		board[x] = y;
	}
	for (int i = 0; i < m; i++) {
		scanf("%d %d", &x, &y);
		board[x] = y;
	}

	push(0, 0);
	while (front < rear) {
		data t = pop();
		visit[t.num] = 1;
		if (t.num == 100) {
			printf("%d", t.roll);
			break;
		}
		for (int i = 1; i < 7; i++) {
			if (t.num + i > 100) break;
			tmp = board[t.num + i];
			if (visit[tmp] == 0)
				push(tmp, t.roll + 1);
		}
	}
	return 0;
}
