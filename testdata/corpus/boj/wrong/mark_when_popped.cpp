// bug: Squares are marked only when popped and duplicates are expanded again, so the queue explodes on some long routes.
// true: slow-on-long-routes queues-again:33
#include <iostream>
#include <queue>
using namespace std;

int board[101];
bool visited[101];

int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 0; i < n + m; i++) {
        int x, y;
        cin >> x >> y;
        board[x] = y;
    }
    queue<pair<int, int>> q;
    q.push({1, 0});
    while (!q.empty()) {
        int cur = q.front().first;
        int cnt = q.front().second;
        q.pop();
        visited[cur] = true;
        if (cur == 100) {
            cout << cnt << '\n';
            break;
        }
        for (int i = 1; i <= 6; i++) {
            int nx = cur + i;
            if (nx > 100) break;
            if (board[nx]) nx = board[nx];
            if (!visited[nx]) q.push({nx, cnt + 1});
        }
    }
}
