#include<iostream>
#include<vector>
#include<queue>
#include<algorithm>
#include<cstring>
using namespace std;

int lad[110], snk[110];
bool chk[110];
int turn_cnt = 0;

void Input() {
	int n, m, a, b;
	cin >> n >> m;
	while (n--) { cin >> a >> b; lad[a] = b; }
	while (m--) { cin >> a >> b; snk[a] = b; }
}

void Solve() {
	queue<int> q;
	q.push(1);
	chk[1] = 1;
	while (!q.empty()) {
		for (int s = 0; s < q.size(); s++) {
			int here = q.front();
			q.pop();
			if (here == 100) return;
			for (int i = 1; i <= 6; i++) {
				int there = here + i;
				if (there > 100) continue;
				if (snk[there]) continue;
				if (lad[there]) there = lad[there];
				if (chk[there]) continue;
				chk[there] = 1;
				q.push(there);
			}
		}
		turn_cnt++;
	}
}

int main() {
	cin.tie(NULL);
	Input();
	Solve();
	cout << turn_cnt << endl;
}
