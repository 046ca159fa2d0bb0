#include <iostream>
#include <algorithm>
#include <vector>
#define INF 987654321
using namespace std;

int N, M;
int dp[110];
int ladder[110];
bool snake[110];
//vector<pair<int, int>> v;

int main() {
	ios_base::sync_with_stdio(false);
	cin.tie(NULL); cout.tie(NULL);

	cin >> N >> M;
	int a, b;
	for (int i = 0; i < N; i++) {
		cin >> a >> b;
		ladder[a] = b;
	}
	for (int i = 0; i < M; i++) {
		cin >> a >> b;
		snake[a] = true;
	}
	fill(dp, dp + 110, INF);
	dp[1] = 0;

	for (int i = 2; i <= 100; i++) {
		if (snake[i]) continue; // 뱀
		for (int j = 1; j <= 6; j++) {
			if (i - j < 1) break;
			if (ladder[i - j] != 0) continue;
			dp[i] = min(dp[i], dp[i - j] + 1);
		}
		if (ladder[i] != 0) { // 사다리
			dp[ladder[i]] = min(dp[ladder[i]], dp[i]);
		}
	}
	//for (int i = 1; i <= 100; i++) cout << dp[i] << (i % 10 ? ' ' : '\n');
	cout << dp[100];
	return 0;
}
