#include <iostream>
#include <queue>
#include <vector>
#define X first
#define Y second
using namespace std;

int board[11][10];
bool visited[11][10];

pair<int, int> toPos(int num) {
	return { num / 10, num % 10 };
}

int BFS() {
	queue<int> q;
	q.push(1);
	visited[0][1] = true;
	int result = 0;

	while (!q.empty()) {
		for (int s = 0; s < q.size(); s++) {
			int now = q.front();
			q.pop();
			if (toPos(now) == make_pair(9, 9)) return result;

			for (int i = 1; i < 7; i++) {
				int next = now + i;
				if (next >= 100) break;
				auto p = toPos(next);
				if (board[p.X][p.Y] > 0) {
					next = board[p.X][p.Y];
					p = toPos(next);
				}
				if (visited[p.X][p.Y]) continue;
				visited[p.X][p.Y] = true;
				q.push(next);
			}
		}
		result++;
	}
	return result;
}

int main() {
	int n, m;
	cin >> n >> m;
	for (int i = 0; i < n + m; i++) {
		int a, b;
		cin >> a >> b;
		board[a / 10][a % 10] = b;
	}
	cout << BFS() << '\n';
}
