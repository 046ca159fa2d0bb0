#include <iostream>
#include <queue>
#define X first
#define Y second
using namespace std;

int board[110];

int main() {
	ios::sync_with_stdio(0);
	cin.tie(0);

	int n, m;
	cin >> n >> m;
	for (int i = 0; i < n + m; i++) {
		int a, b;
		cin >> a >> b;
		board[a] = b;
	}

	queue<pair<int, int>> Q;
	Q.push({ 1, 0 });
	while (!Q.empty()) {
		auto cur = Q.front(); Q.pop();
		if (cur.X == 100) {
			cout << cur.Y;
			return 0;
		}
		for (int d = 1; d <= 6; d++) {
			int nx = cur.X + d;
			if (nx > 100) continue;
			if (board[nx]) nx = board[nx];
			Q.push({ nx, cur.Y + 1 });
		}
	}
}
