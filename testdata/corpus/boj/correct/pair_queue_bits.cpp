#include <bits/stdc++.h>
using namespace std;

int board[101];
bool vis[101];

int main() {
    ios::sync_with_stdio(0);
    cin.tie(0);
    int n, m;
    cin >> n >> m;
    for (int i = 0; i < n + m; i++) {
        int a, b;
        cin >> a >> b;
        board[a] = b;
    }
    queue<pair<int, int>> q;
    q.push({1, 0});
    vis[1] = true;
    while (!q.empty()) {
        auto [cur, cnt] = q.front();
        q.pop();
        if (cur == 100) {
            cout << cnt;
            return 0;
        }
        for (int d = 1; d <= 6; d++) {
            int nx = cur + d;
            if (nx > 100) continue;
            if (board[nx]) nx = board[nx];
            if (vis[nx]) continue;
            vis[nx] = true;
            q.push({nx, cnt + 1});
        }
    }
}
