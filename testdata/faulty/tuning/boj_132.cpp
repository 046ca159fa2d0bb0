#include <cstdio>
#include <algorithm>
using namespace std;

const int INF = 1e8;
int g[101][101];

int main() {
	int n, m;
	scanf("%d %d", &n, &m);
	for (int i = 1; i <= 100; i++)
		for (int j = 1; j <= 100; j++)
			g[i][j] = (i == j ? 0 : INF);

	// 주사위
	for (int i = 1; i <= 100; i++)
		for (int j = i + 1; j <= min(100, i + 6); j++)
			g[i][j] = 1;

	// 사다리, 뱀
	for (int i = 0; i < n + m; i++) {
		int a, b;
		scanf("%d %d", &a, &b);
		g[a][b] = 0;
	}

	for (int k = 1; k <= 100; k++)
		for (int i = 1; i <= 100; i++)
			for (int j = 1; j <= 100; j++)
				g[i][j] = min(g[i][j], g[i][k] + g[k][j]);

	printf("%d\n", g[1][100]);
}
