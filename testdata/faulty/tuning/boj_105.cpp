#include <iostream>
#include <queue>
#include <vector>
using namespace std;

vector<int> adj[101];
vector<int> level(101, -1);
bool special[101];

int main() {
	int n, m; cin >> n >> m;
	for (int i = 0; i < n + m; i++) {
		int u, v; cin >> u >> v;
		adj[u].push_back(v);
		special[u] = true;
	}
	/* 나머지 칸은 주사위 간선 연결 */
	for (int u = 1; u < 100; u++) {
		if (special[u]) continue;
		for (int v = u + 1; v <= u + 6 && v <= 100; v++)
			adj[u].push_back(v);
	}

	queue<int> bfs;
	bfs.push(1); level[1] = 0;
	while (!bfs.empty()) {
		int here = bfs.front(); bfs.pop();
		for (int there : adj[here]) {
			if (level[there] >= 0) continue;
			level[there] = level[here] + 1;
			bfs.push(there);
		}
	}
	cout << level[100];
}
