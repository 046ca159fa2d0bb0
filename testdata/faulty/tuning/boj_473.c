#include <stdio.h>
#define INF 1000000
#define MIN(a,b) ((a)<(b)?(a):(b))

int D[101][101];
int sb[101]; // 사다리, 뱀

int main(void)
{
	int n, m, i, j, k, x, y;
	scanf("%d %d", &n, &m);
	for (i = 0; i < n; i++) { scanf("%d %d", &x, &y); sb[x] = y; }
	for (i = 0; i < m; i++) { scanf("%d %d", &x, &y); sb[x] = y; }

	for (i = 1; i <= 100; i++)
		for (j = 1; j <= 100; j++)
			D[i][j] = (i == j) ? 0 : INF;

	for (i = 1; i <= 100; i++) {
		if (sb[i]) continue;
		for (j = i + 1; j <= i + 6 && j <= 100; j++) {
			y = sb[j] ? sb[j] : j;
			if (y != i) D[i][y] = 1;
		}
	}

	// 플로이드 와샬
	for (i = 1; i <= 100; i++)
		for (j = 1; j <= 100; j++)
			for (k = 1; k <= 100; k++)
				D[i][j] = MIN(D[i][j], D[i][k] + D[k][j]);

	printf("%d\n", D[1][100]);
	return 0;
}
