#include <iostream>
#include <queue>
using namespace std;

int sadari[101];
int bam[101];
bool chk[101];

int main() {
	int n, m;
	cin >> n >> m;
	for (int i = 0; i < n; i++) {
		int a, b;
		cin >> a >> b;
		sadari[a] = b;
	}
	for (int i = 0; i < m; i++) {
		int a, b;
		cin >> a >> b;
		bam[a] = b;
	}
	queue<pair<int, int>> q;
	q.push({ 1, 0 });
	chk[1] = true;
	while (!q.empty()) {
		int x = q.front().first;
		int c = q.front().second;
		q.pop();
		if (x == 100) {
			cout << c;
			return 0;
		}
		for (int d = 1; d <= 6; d++) {
			int nx = x + d;
			if (nx > 100) continue;
			if (sadari[nx] && !chk[sadari[nx]]) { // 사다리
				chk[sadari[nx]] = true;
				q.push({ sadari[nx], c + 1 });
			}
			else if (bam[nx] && !chk[bam[nx]]) { // 뱀
				chk[bam[nx]] = true;
				q.push({ bam[nx], c + 1 });
			}
			else if (!chk[nx]) {
				chk[nx] = true;
				q.push({ nx, c + 1 });
			}
		}
	}
}
