#include <iostream>
#include <queue>
using namespace std;

int ladder[110];
int snake[110];
bool chk[110];

int main() {
	int n, m, x = 0, y = 0;
	cin >> n >> m;
	for (int i = 0; i < n; i++) {
		cin >> x >> y;
		ladder[x] = y;
	}
	for (int i = 0; i < n; i++) {
		if (cin >> x >> y) snake[x] = y;
	}

	queue<int> q;
	q.push(1);
	chk[1] = true;
	int ans = 0;
	while (!q.empty()) {
		int now = q.front();
		q.pop();
		ans++;
		for (int i = 1; i <= 6; i++) {
			int nxt = now + i;
			if (nxt == 100) {
				cout << ans << endl;
				return 0;
			}
			if (ladder[nxt]) nxt = ladder[nxt];
			else if (snake[nxt]) nxt = snake[nxt];
			if (chk[nxt]) continue;
			chk[nxt] = true;
			q.push(nxt);
		}
	}
}
