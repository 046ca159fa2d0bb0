#include <iostream>
#include <algorithm>
#include <vector>
using namespace std;

int dp[110];
int ladder[110];
int snake[110];
//bool check[110];

int main()
{
	int n, m;
	cin >> n >> m;
	for (int i = 0; i < n; i++) {
		int x, y;
		cin >> x >> y;
		ladder[x] = y;
	}
	for (int i = 0; i < m; i++) {
		int u, v;
		cin >> u >> v;
		snake[u] = v;
	}

	fill(dp, dp + 110, 9999);
	dp[1] = 0;

	// dp[i] : i번 칸까지 주사위 최소 횟수
	for (int i = 2; i <= 100; i++) {
		int mn = 9999;
		for (int j = 1; j <= 6; j++) {
			if (i - j < 1) break;
			mn = min(mn, dp[i - j] + 1);
		}
		if (ladder[i] != 0) {
			dp[ladder[i]] = min(dp[ladder[i]], mn);
		}
		else if (snake[i] != 0) {
			dp[snake[i]] = min(dp[snake[i]], mn);
		}
		else {
			dp[i] = min(dp[i], mn);
		}
	}
	//for (int i = 1; i <= 100; i++) cout << dp[i] << " ";
	cout << dp[100];
	return 0;
}
