#include <iostream>
#include <cstring>
#include <algorithm>
using namespace std;

const int INF = 987654321;
int N, M;
int board[101];
int cache[101];

// here에서 100번 칸까지 가는 최소 횟수
int solve(int here) {
	if (here == 100) return 0;
	int& ret = cache[here];
	if (ret != -1) return ret;
	ret = INF;
	for (int i = 1; i <= 6; i++) {
		int there = here + i;
		if (there > 100) break;
		if (board[there]) there = board[there];
		ret = min(ret, solve(there) + 1);
	}
	return ret;
}

int main() {
	cin >> N >> M;
	for (int i = 0; i < N + M; i++) {
		int a, b;
		cin >> a >> b;
		board[a] = b;
	}
	memset(cache, -1, sizeof(cache));
	cout << solve(1) << endl;
	return 0;
}
