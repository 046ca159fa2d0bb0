#include <iostream>
#include <deque>
#include <vector>
#define fastio ios_base::sync_with_stdio(0); cin.tie(0);
#define pii pair<int,int>
using namespace std;

vector<pii> adj[101]; // {도착, 비용}
bool special[101];
bool seen[101];
int cost[101];

void build() {
	for (int i = 1; i <= 99; ++i) {
		if (special[i]) continue;
		for (int j = i + 1; j <= i + 6 && j <= 100; ++j)
			adj[i].push_back({ j, 1 });
	}
}

int search(int s) {
	deque<int> dq;
	dq.push_back(s);
	seen[s] = true;
	while (!dq.empty()) {
		int u = dq.front();
		dq.pop_front();
		for (auto& e : adj[u]) {
			int v = e.first, w = e.second;
			if (seen[v]) continue;
			seen[v] = true;
			cost[v] = cost[u] + w;
			dq.push_back(v);
		}
	}
	return cost[100];
}

int main() {
	fastio
	int N, M; cin >> N >> M;
	for (int i = 0; i < N + M; ++i) {
		int a, b; cin >> a >> b;
		adj[a].push_back({ b, 0 });
		special[a] = true;
	}
	build();
	cout << search(1) << '\n';
}
