// bug: The arrays have 100 elements but index 100 is used.
// true: crash compiler-warning
// line: 24 25 26 30
#include <bits/stdc++.h>
using namespace std;

int warp[100];
int dist[100];

int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 0; i < n + m; i++) {
        int u, v;
        cin >> u >> v;
        warp[u] = v;
    }
    queue<int> q;
    q.push(1);
    while (!q.empty()) {
        int cur = q.front();
        q.pop();
        for (int nx = cur + 1; nx <= min(cur + 6, 100); nx++) {
            int t = warp[nx] ? warp[nx] : nx;
            if (dist[t]) continue;
            dist[t] = dist[cur] + 1;
            q.push(t);
        }
    }
    cout << dist[100] << '\n';
}
