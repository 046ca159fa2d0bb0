#include <stdio.h>

int queue[10000];
int front = 0, rear = 0;
int ladder[15][2], snake[15][2];
int visit[107];

void push(int x)
{
	queue[rear++] = x;
	visit[x] = 1;
}

int pop()
{
	return queue[front++];
}

int main(void)
{
	int n, m, i, j;
	int turn = 0, remain = 1, added = 0;
	int now, next, type, to;

	scanf("%d %d", &n, &m);
	for (i = 0; i < n; i++)
		scanf("%d %d", &ladder[i][0], &ladder[i][1]);
	for (i = 0; i < m; i++)
		scanf("%d %d", &snake[i][0], &snake[i][1]);

	push(1);
	while (front < rear) {
		now = pop();
		remain--;
		for (i = 6; i > 0; i--) {
			next = now + i;
			if (next > 100) continue;
			if (next == 100) {
				printf("%d\n", turn + 1);
				return 0;
			}
			type = 0;
			to = 0;
			for (j = 0; j < n; j++) {
				if (ladder[j][0] == next) {
					type = 1;
					to = ladder[j][1];
				}
			}
			for (j = 0; j < m; j++) {
				if (snake[j][0] == next) {
					type = 2;
					to = snake[j][1];
				}
			}
			if (type == 1) {
				if (visit[to] == 0) {
					push(to);
					added++;
				}
			}
			else if (type == 2) {
				if (visit[to] == 0)
					push(to);
			}
			else if (visit[next] == 0) {
				push(next);
				added++;
			}
		}
		if (remain == 0) {
			turn++;
			remain = added;
			added = 0;
		}
	}
	printf("%d\n", turn);
	return 0;
}
