#include<iostream>
#include<queue>
#include<map>
using namespace std;
#define endl "\n"

map<int, int> sa;
map<int, int> baem;
bool vis[101];
int dx[6] = { 1,2,3,4,5,6 };
int Answer = 2e9;

void Input() {
	int n, m; cin >> n >> m;
	while (n--) { int a, b; cin >> a >> b; sa[a] = b; }
	while (m--) { int a, b; cin >> a >> b; baem[a] = b; }
}

void BFS() {
	queue<pair<int, int>> Q;
	Q.push(make_pair(1, 0));
	vis[1] = true;
	while (Q.empty() == 0) {
		int x = Q.front().first;
		int c = Q.front().second;
		Q.pop();
		if (x == 100) {
			if (c < Answer) Answer = c;
			continue;
		}
		if (sa.find(x) != sa.end()) {
			vis[sa[x]] = true;
			Q.push(make_pair(sa[x], c));
			continue;
		}
		if (baem.find(x) != baem.end()) {
			vis[baem[x]] = true;
			Q.push(make_pair(baem[x], c));
			continue;
		}
		for (int i = 0; i < 6; i++) {
			int nx = x + dx[i];
			if (nx > 100 || vis[nx]) continue;
			vis[nx] = true;
			Q.push(make_pair(nx, c + 1));
		}
	}
}

int main() {
	Input();
	BFS();
	cout << Answer << endl;
}
