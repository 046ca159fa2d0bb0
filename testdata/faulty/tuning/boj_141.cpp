#include <iostream>
using namespace std;

int board[101];
bool visited[101];
int ans = 987654321;

void dfs(int cur, int cnt) {
	if (cnt >= ans) return;
	if (cur == 100) {
		ans = cnt;
		return;
	}
	for (int i = 1; i <= 6; i++) {
		int nxt = cur + i;
		if (nxt > 100) break;
		if (board[nxt]) nxt = board[nxt];
		if (visited[nxt]) continue;
		visited[nxt] = true;
		dfs(nxt, cnt + 1);
		visited[nxt] = false;
	}
}

int main() {
	ios::sync_with_stdio(false);
	cin.tie(NULL);
	int N, M, a, b;
	cin >> N >> M;
	N += M;
	while (N--) {
		cin >> a >> b;
		board[a] = b;
	}
	visited[1] = true;
	dfs(1, 0);
	cout << ans;
}
