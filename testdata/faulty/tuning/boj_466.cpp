#include <iostream>
#include <cstring>
#include <algorithm>
#define INF 987654321
using namespace std;

int N, M;
int warp[101];
int cache[101];

// here에서 100까지 가는 최소 횟수
int solve(int here) {
	if (here == 100) return 0;
	int& ret = cache[here];
	if (ret != -1) return ret;
	ret = INF;
	for (int i = 1; i <= 6; i++) {
		int there = here + i;
		if (there > 100) continue;
		if (warp[there]) there = warp[there];
		ret = min(ret, solve(there) + 1);
	}
	return ret;
}

int main() {
	ios_base::sync_with_stdio(false);
	cin.tie(NULL);
	memset(cache, -1, sizeof(cache));
	cin >> N >> M;
	for (int i = 0; i < N + M; i++) {
		int a, b;
		cin >> a >> b;
		warp[a] = b;
	}
	cout << solve(1) << "\n";
	return 0;
}
