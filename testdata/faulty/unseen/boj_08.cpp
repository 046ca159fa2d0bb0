#include <iostream>
#include <algorithm>
using namespace std;

int N, M;
int warp[101];
bool seen[101][101];
int ans = 17;

void solve(int pos, int depth) {
	if (depth >= ans) return;
	if (seen[pos][depth]) return;
	seen[pos][depth] = true;

	if (pos == 100) {
		ans = min(ans, depth);
		return;
	}
	for (int i = 1; i <= 6 && pos + i <= 100; i++) {
		if (warp[pos + i]) solve(warp[pos + i], depth + 1);
		else solve(pos + i, depth + 1);
	}
}

int main() {
	//freopen("input.txt", "r", stdin);
	cin >> N >> M;
	for (int i = 0; i < N + M; i++) {
		int a, b;
		cin >> a >> b;
		warp[a] = b;
	}
	solve(1, 0);
	cout << ans << endl;
	return 0;
}
