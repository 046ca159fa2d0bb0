#include <stdio.h>
#define MAX 101
#define INF 9999
#define MIN(a, b) ((a) < (b) ? (a) : (b))

int w[MAX][MAX];

int main()
{
	int N, M;
	scanf("%d%d", &N, &M);

	for (int i = 1; i < MAX; i++)
		for (int j = 1; j < MAX; j++)
		{
			if (i == j) w[i][j] = 0;
			else if (j > i && j - i <= 6) w[i][j] = 1;
			else w[i][j] = INF;
		}

	for (int i = 0; i < N + M; i++)
	{
		int s, e;
		scanf("%d%d", &s, &e);
		w[s][e] = 0;
	}

	for (int k = 1; k < MAX; k++)
		for (int i = 1; i < MAX; i++)
			for (int j = 1; j < MAX; j++)
				w[i][j] = MIN(w[i][j], w[i][k] + w[k][j]);

	printf("%d\n", w[1][100]);
	return 0;
}
