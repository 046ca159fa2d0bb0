#include <iostream>
#include <cstring>
using namespace std;

int lad[101], snk[101], dist[101];
int Q[500], qf, qb;

void reset() {
    int i = 0;
    while (i <= 100) {
        dist[i] = -1;
        lad[i] = 0;
        i++;
    }
    qf = qb = 0;
}

bool tryPush(int p, int d) {
    if (p > 100) return false;
    if (dist[p] != -1) return false;
    dist[p] = d;
    Q[qb++] = p;
    return true;
}

int main() {
    int t, n, m, a, b, i, u;
    cin >> t;
    while (t--) {
        reset();
        cin >> n;
        for (i = 0; i < n; i++) { cin >> a >> b; lad[a] = b; }
        cin >> m;
        for (i = 0; i < m; i++) { cin >> a >> b; snk[a] = b; }
        memset(dist, -1, sizeof(dist)); // second test case was wrong
        tryPush(1, 0);
        while (qf < qb) {
            u = Q[qf++];
            for (i = u + 1; i <= u + 6 && i <= 100; i++) {
                if (lad[i]) tryPush(lad[i], dist[u] + 1);
                else if (snk[i]) tryPush(snk[i], dist[u] + 1);
                else tryPush(i, dist[u] + 1);
            }
        }
        if (dist[100] <= 0) cout << -1 << "\n";
        else cout << dist[100] << "\n";
    }
}
