#include <iostream>
#include <queue>
#include <tuple>
#include <cstring>
using namespace std;
#define X first
#define Y second

pair<int, int> warp[11][11];
bool has[11][11];
int dist[11][11];
int N, M;

void print() {
	for (int i = 0; i < 10; i++) {
		for (int j = 0; j < 10; j++) cout << dist[i][j] << ' ';
		cout << '\n';
	}
}

int main() {
	cin.tie(0)->sync_with_stdio(0);
	cin >> N >> M;
	for (int i = 0; i < N + M; i++) {
		int a, b;
		cin >> a >> b;
		has[a / 10][a % 10] = 1;
		warp[a / 10][a % 10] = { b / 10, b % 10 };
	}
	memset(dist, -1, sizeof dist);
	queue<pair<int, int>> q;
	q.push({ 0,0 });
	dist[0][0] = 0;
	while (!q.empty()) {
		auto cur = q.front(); q.pop();
		for (int k = 1; k <= 6; k++) {
			int nx = cur.X;
			int ny = cur.Y + k;
			if (ny >= 10) { // 다음 줄로
				nx++;
				ny -= 10;
			}
			if (nx < 0 || nx >= 10 || ny < 0 || ny >= 10) continue;
			if (has[nx][ny]) {
				auto w = warp[nx][ny];
				nx = w.X; ny = w.Y;
			}
			if (dist[nx][ny] >= 0) continue;
			dist[nx][ny] = dist[cur.X][cur.Y] + 1;
			q.push({ nx,ny });
		}
	}
	//print();
	cout << dist[9][9];
}
