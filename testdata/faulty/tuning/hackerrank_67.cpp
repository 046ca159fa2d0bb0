#include <cmath>
#include <cstdio>
#include <cstring>
#include <climits>
#include <iostream>
using namespace std;

int lad[101], snk[101];
int dist[101];
bool sptSet[101];

int minDistance() {
    int mn = INT_MAX, idx = 0;
    for (int v = 1; v <= 100; v++)
        if (sptSet[v] == false && (idx == 0 || dist[v] < mn))
            mn = dist[v], idx = v;
    return idx;
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        int n, m, a, b;
        for (int i = 0; i <= 100; i++) {
            dist[i] = INT_MAX;
            sptSet[i] = false;
            lad[i] = 0;
        }
        memset(snk, 0, 101);
        cin >> n;
        for (int i = 0; i < n; i++) { cin >> a >> b; lad[a] = b; }
        cin >> m;
        for (int i = 0; i < m; i++) { cin >> a >> b; snk[a] = b; }
        dist[1] = 0;
        for (int count = 0; count < 100; count++) {
            int u = minDistance();
            if (u == 0) break;
            sptSet[u] = true;
            for (int k = 1; k <= 6; k++) {
                int v = u + k;
                if (v > 100) continue;
                if (lad[v]) v = lad[v];
                else if (snk[v]) v = snk[v];
                int alt = dist[u] + 1;
                if (!sptSet[v] && alt < dist[v]) dist[v] = alt;
            }
        }
        if (dist[100] == INT_MAX) cout << -1 << endl;
        else cout << dist[100] << endl;
    }
    return 0;
}
