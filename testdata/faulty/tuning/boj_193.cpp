#include <bits/stdc++.h>
#define rep(i, a, b) for (int i = (a); i <= (b); ++i)
using namespace std;
const int INF = 0x3f3f3f3f;
int w[105][105], nx[105];

int main() {
    ios::sync_with_stdio(0); cin.tie(0);
    int n, m; cin >> n >> m;
    iota(nx, nx + 105, 0);
    rep(i, 1, n + m) {
        int a, b; cin >> a >> b;
        nx[a] = b;
    }
    memset(w, 0x3f, sizeof w);
    rep(i, 1, 100) {
        rep(d, 1, 6) if (i + d <= 100) w[i][nx[i + d]] = 1;
        w[i][i] = 0;
    }
    rep(s, 1, 100)
        rep(e, 1, 100)
            rep(via, 1, 100)
                w[s][e] = min(w[s][e], w[s][via] + w[via][e]);
    cout << w[1][100];
}
