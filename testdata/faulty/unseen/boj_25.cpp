#include <iostream>
#include <queue>
using namespace std;

struct Pos { int r, c, cnt; };

int Map[11][10];
bool Visit[11][10];

void Input() {
	int N, M;
	cin >> N >> M;
	for (int i = 0; i < N + M; i++) {
		int a, b;
		cin >> a >> b;
		Map[a / 10][(a - 1) % 10] = b;
	}
}

int BFS() {
	queue<Pos> Q;
	Q.push({ 0, 0, 0 });
	Visit[0][0] = true;
	while (!Q.empty()) {
		Pos p = Q.front(); Q.pop();
		if (p.r == 9 && p.c == 9) return p.cnt;
		for (int d = 1; d <= 6; d++) {
			int nr = p.r, nc = p.c + d;
			if (nc >= 10) { // 다음 줄로
				nr++;
				nc -= 10;
			}
			if (nr > 9) continue;
			if (Map[nr][nc]) {
				int t = Map[nr][nc] - 1;
				nr = t / 10;
				nc = t % 10;
			}
			if (Visit[nr][nc]) continue;
			Visit[nr][nc] = true;
			Q.push({ nr, nc, p.cnt + 1 });
		}
	}
	return -1;
}

int main() {
	Input();
	cout << BFS() << "\n";
	return 0;
}
