// bug: The global queue is not emptied after the early exit, so entries from the earlier board are searched on the next one.
// true: keeps-state unreachable too-low too-high keeps-state:6
#include <bits/stdc++.h>
using namespace std;

queue<pair<int, int>> q;

int solve() {
    int a[101] = {}, n, x, y;
    bool vis[101] = {};
    for (int k = 0; k < 2; k++)
        for (cin >> n; n--; a[x] = y) cin >> x >> y;
    q.push({1, 0});
    while (!q.empty()) {
        auto p = q.front();
        q.pop();
        if (p.first == 100) return p.second;
        for (int i = p.first + 1; i <= min(100, p.first + 6); i++) {
            int v = a[i] ? a[i] : i;
            if (!vis[v]) vis[v] = true, q.push({v, p.second + 1});
        }
    }
    return -1;
}

int main() {
    int t;
    cin >> t;
    while (t--) cout << solve() << "\n";
}
