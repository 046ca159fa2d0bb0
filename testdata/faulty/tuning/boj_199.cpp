#include <iostream>
#include <algorithm>
using namespace std;

int dp[101];
int tel[101];

int main(void) {
	int n, m;
	cin >> n >> m;
	for (int i = 0; i < n + m; i++) {
		int x, y;
		cin >> x >> y;
		tel[x] = y;
	}
	fill(dp, dp + 101, 500);
	dp[1] = 0;

	for (int i = 2; i <= 100; i++) {
		// 앞의 여섯 칸 중 최소
		for (int j = max(1, i - 6); j < i; j++) {
			if (tel[j] == 0)
				dp[i] = min(dp[i], dp[j] + 1);
		}
		if (tel[i] != 0) {
			dp[tel[i]] = dp[i];
		}
	}
	cout << dp[100] << "\n";
	return 0;
}
