// bug: Only the N ladders are read, so snakes are ignored. The roll counter is never initialised.
// true: compiler-warning stands-on-snake misses-snake-ride too-low too-high ignores-snakes slip:13 changes-between-runs
// line: 19 31 33
#include <bits/stdc++.h>
using namespace std;

int mp[110];
bool vis[110];

int main() {
    int n, m, a, b;
    cin >> n >> m;
    for (int i = 0; i < n; i++) {
        cin >> a >> b;
        mp[a] = b;
    }
    queue<int> q;
    q.push(1);
    int turn;
    while (!vis[100]) {
        for (int s = q.size(); s > 0; s--) {
            int x = q.front();
            q.pop();
            for (int y = x + 1; y <= x + 6 && y <= 100; y++) {
                int z = mp[y] ? mp[y] : y;
                if (vis[z]) continue;
                vis[z] = true;
                q.push(z);
            }
        }
        turn++;
    }
    cout << turn;
}
