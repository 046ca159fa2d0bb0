#include <iostream>
#include <queue>
#include <cstring>
#include <algorithm>
using namespace std;

struct P { int r, c; };
int dx[4] = {0, 0, 1, -1};
int dy[4] = {1, -1, 0, 0};
int board[10][10];
int dist[10][10];

// 칸 번호 -> 좌표
P conv(int num) {
    return {(num - 1) / 10, (num - 1) % 10};
}

int main() {
    ios_base::sync_with_stdio(false);
    cin.tie(NULL);
    int n, m;
    cin >> n >> m;
    for (int i = 0; i < n + m; i++) {
        int x, y;
        cin >> x >> y;
        P p = conv(x);
        board[p.r][p.c] = y;
    }
    memset(dist, -1, sizeof(dist));
    queue<P> Q;
    Q.push({0, 0});
    dist[0][0] = 0;
    while (!Q.empty()) {
        P cur = Q.front(); Q.pop();
        for (int k = 1; k <= 6; k++) {
            P nx = {cur.r, cur.c + k};
            if (nx.c > 9) { // 다음 줄
                nx.r++;
                nx.c -= 9;
            }
            if (nx.r > 9) continue;
            if (board[nx.r][nx.c]) nx = conv(board[nx.r][nx.c]);
            if (dist[nx.r][nx.c] >= 0) continue;
            dist[nx.r][nx.c] = dist[cur.r][cur.c] + 1;
            Q.push(nx);
        }
    }
    cout << dist[9][9];
    return 0;
}
