// bug: A free jump is followed only when popped and its destination goes to the back of the queue, breaking BFS order. vis[y] is read before the test y > 100.
// true: crash too-high wrong-test:25
// line: 33
#include <bits/stdc++.h>
using namespace std;

int board[101], cnt[101];
bool vis[101];

int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 0; i < n + m; i++) {
        int a, b;
        cin >> a >> b;
        board[a] = b;
    }
    queue<int> q;
    q.push(1);
    vis[1] = true;
    while (!q.empty()) {
        int x = q.front();
        q.pop();
        if (board[x]) {
            if (!vis[board[x]]) {
                vis[board[x]] = true;
                cnt[board[x]] = cnt[x];
                q.push(board[x]);
            }
            continue;
        }
        for (int y = x + 1; y <= x + 6; y++) {
            if (vis[y] || y > 100) continue;
            vis[y] = true;
            cnt[y] = cnt[x] + 1;
            q.push(y);
        }
    }
    cout << cnt[100] << '\n';
}
