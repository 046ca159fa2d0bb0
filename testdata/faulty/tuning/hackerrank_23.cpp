#include <cmath>
#include <cstdio>
#include <cstring>
#include <queue>
#include <iostream>
using namespace std;

int tele[101];
bool vis[101];
queue<pair<int,int> > q;

int solve() {
    memset(vis, 0, sizeof vis);
    q.push(make_pair(1, 0));
    vis[1] = true;
    while (!q.empty()) {
        int u = q.front().first, w = q.front().second;
        q.pop();
        if (u == 100) return w;
        for (int k = 1; k <= 6; k++) {
            if (u + k > 100) continue;
            int v = tele[u + k];
            if (!vis[v]) {
                vis[v] = true;
                q.push(make_pair(v, w + 1));
            }
        }
    }
    return 0;
}

int main() {
    /* Enter your code here. Read input from STDIN. Print output to STDOUT */
    int t;
    cin >> t;
    while (t--) {
        for (int i = 1; i <= 100; i++) tele[i] = i;
        int n, a, b;
        cin >> n;
        while (n--) { cin >> a >> b; tele[a] = b; }
        cin >> n;
        while (n--) { cin >> a >> b; tele[a] = b; }
        cout << solve() << endl;
    }
    return 0;
}
