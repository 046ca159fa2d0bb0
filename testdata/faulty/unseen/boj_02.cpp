#include <iostream>
#include <algorithm>
#define INF 987654321
using namespace std;

int N, M;
int warp[101];
int adj[101][101];

void input() {
	cin >> N >> M;
	for (int i = 0; i < N + M; i++) {
		int a, b;
		cin >> a >> b;
		warp[a] = b;
	}
}

int main() {
	ios::sync_with_stdio(false);
	cin.tie(NULL);
	input();

	for (int i = 1; i <= 100; i++)
		for (int j = 1; j <= 100; j++)
			adj[i][j] = (i == j) ? 0 : INF;

	// 주사위 한 번으로 갈 수 있는 칸 연결
	for (int i = 1; i < 100; i++) {
		for (int j = i + 1; j <= i + 6 && j <= 100; j++) {
			int to = warp[j] ? warp[j] : j;
			if (to != i) adj[i][to] = 1;
		}
	}

	// 플로이드 와샬
	for (int i = 1; i <= 100; i++) {
		for (int j = 1; j <= 100; j++) {
			for (int k = 1; k <= 100; k++) {
				adj[i][j] = min(adj[i][j], adj[i][k] + adj[k][j]);
			}
		}
	}

	cout << adj[1][100] << "\n";
	return 0;
}
