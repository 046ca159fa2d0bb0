#include <iostream>
#include <algorithm>
using namespace std;

int dp[110];
int warp[110];

int main() {
	int n, m;
	cin >> n >> m;
	for (int i = 0; i < n + m; i++) {
		int a, b;
		cin >> a >> b;
		warp[a] = b;
	}
	for (int i = 0; i <= 100; i++) dp[i] = 987654321;
	dp[1] = 0;

	// dp[i] = i번 칸까지 최소 횟수
	for (int i = 1; i < 100; i++) {
		if (dp[i] == 987654321) continue;
		for (int j = 1; j <= 6; j++) {
			int nx = i + j;
			if (nx > 100) break;
			if (warp[nx] != 0) nx = warp[nx];
			dp[nx] = min(dp[nx], dp[i] + 1);
		}
	}
	//for (int i = 1; i <= 100; i++) cout << i << ":" << dp[i] << " ";
	cout << dp[100];
	return 0;
}
