#include <bits/stdc++.h>
#define fastio ios::sync_with_stdio(0), cin.tie(0)
#define rep(i, a, b) for (int i = (a); i <= (b); i++)
#define X first
#define Y second
using namespace std;
using ll = long long;
using pii = pair<int, int>;
const int INF = 0x3f3f3f3f;

vector<pii> adj[105];
int d[105];

void dijk(int s) {
    memset(d, 0x3f, sizeof d);
    priority_queue<pii, vector<pii>, greater<pii>> pq;
    pq.push({d[s] = 0, s});
    while (pq.size()) {
        auto [c, u] = pq.top(); pq.pop();
        if (c != d[u]) continue;
        for (auto e : adj[u])
            if (d[e.X] > c + e.Y) pq.push({d[e.X] = c + e.Y, e.X});
    }
}

int main() {
    fastio;
    int n, m; cin >> n >> m;
    rep(i, 1, n + m) {
        int a, b; cin >> a >> b;
        adj[a].push_back({b, 0});
    }
    rep(i, 1, 99) {
        rep(j, 1, 6) if (i + j <= 100) adj[i].push_back({i + j, 1});
    }
    dijk(1);
    cout << d[100] << '\n';
}
