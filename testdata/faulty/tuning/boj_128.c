#include <stdio.h>
#include <stdbool.h>

#define SIZE 1000

int qpos[SIZE], qcnt[SIZE];
int f, r;
int board[107];
bool visit[107];

void enqueue(int p, int c)
{
	qpos[r] = p;
	qcnt[r] = c;
	r = (r + 1) % SIZE;
}

int bfs()
{
	enqueue(1, 0);
	while (f != r) {
		int p = qpos[f];
		int c = qcnt[f];
		f = (f + 1) % SIZE;
		visit[p] = true;
		if (p == 100)
			return c;
		for (int i = 1; i <= 6; i++) {
			int np = board[p + i] ? board[p + i] : p + i;
			if (np <= 100 && !visit[np])
				enqueue(np, c + 1);
		}
	}
	return 0;
}

int main()
{
	int N, M;
	scanf("%d %d", &N, &M);
	for (int i = 0; i < N + M; i++) {
		int x, y;
		scanf("%d %d", &x, &y);
		board[x] = y;
	}
	printf("%d", bfs());
}
