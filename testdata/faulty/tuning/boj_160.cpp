#include <iostream>
#include <algorithm>
using namespace std;

const int INF = 1e8;
int adj[101][101];
int warp[101];

int main()
{
	int n, m;
	cin >> n >> m;
	for (int i = 0; i < n + m; i++)
	{
		int a, b;
		cin >> a >> b;
		warp[a] = b;
	}
	for (int i = 1; i <= 100; i++)
		for (int j = 1; j <= 100; j++)
			adj[i][j] = (i == j ? 0 : INF);

	for (int i = 1; i <= 100; i++)
	{
		if (warp[i])
		{
			adj[i][warp[i]] = 0;
			continue;
		}
		for (int j = i + 1; j <= min(100, i + 6); j++)
			adj[i][j] = 1;
	}

	for (int i = 1; i <= 100; i++)
		for (int j = 1; j <= 100; j++)
			for (int k = 1; k <= 100; k++)
				adj[i][j] = min(adj[i][j], adj[i][k] + adj[k][j]);

	cout << adj[1][100] << '\n';
	return 0;
}
