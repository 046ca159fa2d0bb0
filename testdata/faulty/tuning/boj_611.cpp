#include <iostream>
#include <algorithm>
using namespace std;

int dp[110];
int mv[110];
int n, m;

int main() {
	ios::sync_with_stdio(false);
	cin.tie(NULL);

	cin >> n >> m;
	for (int i = 1; i <= 100; i++) {
		dp[i] = 987654321;
		mv[i] = i;
	}
	for (int i = 0; i < n + m; i++) {
		int a, b;
		cin >> a >> b;
		mv[a] = b;
	}

	// dp[i] : i번 칸까지 굴린 최소 횟수
	dp[1] = 0;
	for (int i = 1; i < 100; i++) {
		if (dp[i] == 987654321) continue;
		for (int j = 1; j <= 6; j++) {
			if (i + j > 100) break;
			int t = mv[i + j];
			dp[t] = min(dp[t], dp[i] + 1);
		}
	}
	//for (int i = 1; i <= 100; i++) cout << dp[i] << ' ';
	cout << dp[100] << '\n';
	return 0;
}
