#include <iostream>
#include <deque>
#include <cstring>
using namespace std;

class Game {
public:
	int ladder[107], snake[107], vis[107];
	Game() {
		memset(ladder, 0, sizeof(ladder));
		memset(snake, 0, sizeof(snake));
		memset(vis, 0, sizeof(vis));
	}
	void Input() {
		int n, m, a, b;
		cin >> n >> m;
		for (int i = 0; i < n; ++i) { cin >> a >> b; ladder[a] = b; }
		for (int i = 0; i < m; ++i) { cin >> a >> b; snake[a] = b; }
	}
	int Play() {
		deque<pair<int, int>> dq;
		dq.emplace_back(1, 0);
		vis[1] = 1;
		while (!dq.empty()) {
			int cur = dq.front().first, cnt = dq.front().second;
			dq.pop_front();
			if (cur == 100) return cnt;
			for (int i = 1; i <= 6; ++i) {
				int nx = cur + i;
				if (nx >= 100 && vis[100]) break;
				if (ladder[nx] && !vis[ladder[nx]]) {
					vis[ladder[nx]] = 1;
					dq.emplace_back(ladder[nx], cnt + 1);
				}
				else if (snake[nx] && !vis[snake[nx]]) {
					vis[snake[nx]] = 1;
					dq.emplace_back(snake[nx], cnt + 1);
				}
				else if (!vis[nx]) {
					vis[nx] = 1;
					dq.emplace_back(nx, cnt + 1);
				}
			}
		}
		return 0;
	}
};

int main() {
	Game g;
	g.Input();
	cout << g.Play();
}
