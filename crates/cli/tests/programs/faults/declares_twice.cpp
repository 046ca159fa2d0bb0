#include <iostream>
#include <queue>
using namespace std;
int n, m, from[30], to[30], dist[101];
int land(int x) {
    for (int i = 0; i < n + m; i++) if (from[i] == x) return to[i];
    return x;
}
int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 0; i < n + m; i++) cin >> from[i] >> to[i];
    queue<int> q; q.push(1);
    while (!q.empty()) {
        int x = q.front(); q.pop();
        for (int d = 1; d <= 6 && x + d <= 100; d++) {
            int y = land(x + d);
            if (!dist[y]) { dist[y] = dist[x] + 1; q.push(y); }
        }
    }
    cout << dist[100];
}
