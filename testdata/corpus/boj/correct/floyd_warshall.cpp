#include <bits/stdc++.h>
#define FOR(i, a, b) for (int i = (a); i <= (b); i++)
using namespace std;

int adj[101][101], warp[101];

int main() {
    int n, m;
    cin >> n >> m;
    memset(adj, 0x3f, sizeof(adj));
    FOR(i, 1, n + m) {
        int a, b;
        cin >> a >> b;
        warp[a] = b;
        adj[a][b] = 0;
    }
    FOR(i, 1, 99) {
        if (warp[i]) continue;
        FOR(j, i + 1, min(i + 6, 100)) adj[i][j] = 1;
    }
    FOR(k, 1, 100) FOR(i, 1, 100) FOR(j, 1, 100) {
        adj[i][j] = min(adj[i][j], adj[i][k] + adj[k][j]);
    }
    cout << adj[1][100] << '\n';
}
