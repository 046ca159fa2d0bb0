#include <bits/stdc++.h>
#define fastio ios::sync_with_stdio(0), cin.tie(0), cout.tie(0)
#define rep(i, a, b) for (int i = (a); i <= (b); ++i)
#define all(v) (v).begin(), (v).end()
using namespace std;
using ll = long long;
using pii = pair<int, int>;
const int INF = 0x3f3f3f3f;
const int MOD = 1e9 + 7;

int g[101][101], w[101];

void init() {
    int n, m; cin >> n >> m;
    memset(g, 0x3f, sizeof g);
    rep(i, 1, n + m) {
        int a, b; cin >> a >> b;
        w[a] = b;
    }
    rep(i, 1, 100) {
        g[i][i] = 0;
        if (w[i]) { g[i][w[i]] = 0; continue; }
        rep(j, i + 1, min(100, i + 6)) g[i][j] = 1;
    }
}

void solve() {
    // 100^3 이면 충분
    rep(i, 1, 100)
        rep(j, 1, 100)
            rep(k, 1, 100)
                g[i][j] = min(g[i][j], g[i][k] + g[k][j]);
    cout << g[1][100] << '\n';
}

int main() {
    fastio;
    int tc = 1;
    // cin >> tc;
    while (tc--) { init(); solve(); }
}
