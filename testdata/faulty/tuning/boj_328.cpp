#include <iostream>
#include <queue>
#include <cstring>
using namespace std;
#define X first
#define Y second

int board[12][12];
int dist[12][12];
int dx[6] = { 1,2,3,4,5,6 };
//int dy[6] = { 0,0,0,0,0,0 };
int N, M;

void print() {
	for (int i = 0; i < 10; i++) {
		for (int j = 0; j < 10; j++) cout << dist[i][j] << ' ';
		cout << '\n';
	}
}

int main() {
	ios::sync_with_stdio(0);
	cin.tie(0);
	cin >> N >> M;
	for (int i = 0; i < N + M; i++) {
		int x, y;
		cin >> x >> y;
		int r = x / 10;
		int c = x % 10 - 1;
		if (c < 0) c = 10;
		board[r][c] = y;
	}
	memset(dist, -1, sizeof(dist));
	queue<pair<int, int>> Q;
	Q.push({ 0,0 });
	dist[0][0] = 0;
	while (!Q.empty()) {
		auto cur = Q.front(); Q.pop();
		for (int dir = 0; dir < 6; dir++) {
			int nr = cur.X;
			int nc = cur.Y + dx[dir];
			if (nc > 9) { // 다음 줄
				nr++;
				nc = 0;
			}
			if (nr > 9) continue;
			if (board[nr][nc] != 0) {
				int t = board[nr][nc] - 1;
				nr = t / 10;
				nc = t % 10;
			}
			if (dist[nr][nc] >= 0) continue;
			dist[nr][nc] = dist[cur.X][cur.Y] + 1;
			Q.push({ nr,nc });
		}
	}
	//print();
	cout << dist[9][9];
}
