#include <iostream>
#include <vector>
#include <queue>
#define INF 987654321
#define pii pair<int,int>
using namespace std;

int N, M;
vector<pii> adj[101];
int D[101];

void dijkstra(int s) {
	priority_queue<pii, vector<pii>, greater<pii>> pq;
	fill(D, D + 101, INF);
	D[s] = 0;
	pq.push({ 0, s });
	while (!pq.empty()) {
		int cost = pq.top().first;
		int here = pq.top().second;
		pq.pop();
		if (D[here] < cost) continue;
		for (auto e : adj[here]) {
			if (D[e.first] > cost + e.second) {
				D[e.first] = cost + e.second;
				pq.push({ D[e.first], e.first });
			}
		}
	}
}

int main() {
	cin >> N >> M;
	for (int i = 0; i < N + M; i++) {
		int a, b;
		cin >> a >> b;
		adj[a].push_back({ b, 0 });
	}
	// 주사위 간선
	for (int i = 1; i < 100; i++) {
		for (int j = 1; j <= 6; j++) {
			if (i + j <= 100) adj[i].push_back({ i + j, 1 });
		}
	}
	dijkstra(1);
	cout << D[100];
}
