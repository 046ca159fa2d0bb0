#include <iostream>
#include <algorithm>
#define INF 1000000
using namespace std;

int adj[101][101];
int warp[101];

int main() {
	int n, m;
	cin >> n >> m;
	for (int i = 1; i <= 100; i++) {
		warp[i] = i;
		for (int j = 1; j <= 100; j++)
			adj[i][j] = (i == j) ? 0 : INF;
	}
	for (int i = 0; i < n + m; i++) {
		int a, b;
		cin >> a >> b;
		warp[a] = b;
	}
	for (int i = 1; i < 100; i++)
		for (int j = i + 1; j <= i + 6 && j <= 100; j++)
			adj[i][warp[j]] = min(adj[i][warp[j]], 1);

	// 플로이드 와샬
	for (int s = 1; s <= 100; s++)
		for (int e = 1; e <= 100; e++)
			for (int via = 1; via <= 100; via++)
				if (adj[s][e] > adj[s][via] + adj[via][e])
					adj[s][e] = adj[s][via] + adj[via][e];

	cout << adj[1][100] << endl;
	return 0;
}
