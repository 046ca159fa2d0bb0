#include<iostream>
#include<queue>
#include<vector>
using namespace std;

int N, M;
pair<int, int> sadari[16];
pair<int, int> baem[16];
bool visit_[101];
int dx[4] = { 0,0,1,-1 };

int go(int x) {
	for (int i = 0; i < N; i++) {
		if (sadari[i].first == x) return sadari[i].second;
	}
	for (int i = 0; i < N; i++) {
		if (baem[i].first == x) return baem[i].second;
	}
	return x;
}

void bfs() {
	queue<pair<int, int>> q;
	q.push({ 1,0 });
	visit_[1] = true;
	while (!q.empty()) {
		int x = q.front().first;
		int cnt = q.front().second;
		q.pop();
		if (x == 100) {
			cout << cnt << endl;
			return;
		}
		for (int i = 1; i < 6; i++) {
			int nx = x + i;
			if (nx > 100) continue; //범위 밖
			nx = go(nx);
			if (visit_[nx] == false) {
				visit_[nx] = true;
				q.push({ nx,cnt + 1 });
			}
		}
	}
}

int main() {
	cin >> N >> M;
	for (int i = 0; i < N; i++) cin >> sadari[i].first >> sadari[i].second;
	for (int i = 0; i < M; i++) cin >> baem[i].first >> baem[i].second;
	bfs();
}
