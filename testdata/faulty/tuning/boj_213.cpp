#include <bits/stdc++.h>
using namespace std;
typedef pair<int, int> pii;

vector<pii> adj[101];
int D[101];
bool fin[101];

void dijkstra(int src) {
    fill(D, D + 101, 1 << 20);
    priority_queue<pii> pq;
    D[src] = 0;
    pq.push({0, src});
    while (pq.size()) {
        int u = pq.top().second; pq.pop();
        if (fin[u]) continue;
        fin[u] = true;
        for (pii e : adj[u]) {
            if (D[e.first] > D[u] + e.second) {
                D[e.first] = D[u] + e.second;
                pq.push({D[e.first], e.first});
            }
        }
    }
}

int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 0, a, b; i < n + m; i++) {
        cin >> a >> b;
        adj[a].push_back({b, 0});
    }
    for (int u = 1; u < 100; u++)
        for (int v = u + 1; v <= min(u + 6, 100); v++)
            adj[u].push_back({v, 1});
    dijkstra(1);
    cout << D[100] << '\n';
}
