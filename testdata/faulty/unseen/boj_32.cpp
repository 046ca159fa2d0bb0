#include <bits/stdc++.h>
#define fastio ios::sync_with_stdio(0), cin.tie(0), cout.tie(0)
#define rep(i, a, b) for (int i = (a); i <= (b); ++i)
#define all(v) (v).begin(), (v).end()
#define X first
#define Y second
using namespace std;
using ll = long long;
using pii = pair<int, int>;
const int INF = 0x3f3f3f3f;
const ll MOD = 1e9 + 7;
int dx[4] = {1, 0, -1, 0}, dy[4] = {0, 1, 0, -1};

vector<pii> adj[111];
int D[111];

void dijk(int st) {
    memset(D, 0x3f, sizeof D);
    priority_queue<pii, vector<pii>, greater<pii>> pq;
    pq.push({D[st] = 0, st});
    while (pq.size()) {
        pii c = pq.top(); pq.pop();
        if (D[c.Y] != c.X) continue;
        for (auto e : adj[c.Y]) {
            if (D[e.X] <= c.X + e.Y) continue;
            D[e.X] = c.X + e.Y;
            pq.push({D[e.X], e.X});
        }
    }
}

int main() {
    fastio;
    int n, m; cin >> n >> m;
    rep(i, 1, 99) rep(j, 1, 6)
        if (i + j <= 100) adj[i].push_back({i + j, 1});
    rep(i, 1, n + m) {
        int u, v; cin >> u >> v;
        adj[u].push_back({v, 0});
    }
    dijk(1);
    cout << D[100] << '\n';
}
