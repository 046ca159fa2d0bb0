#include <iostream>
#include <algorithm>
using namespace std;

struct Square {
    bool isLadder;
    bool isSnake;
    int to;
    int cnt;
};

Square board[110];

int main() {
    int N, M;
    cin >> N >> M;
    for (int i = 0; i < 110; i++) {
        board[i].isLadder = false;
        board[i].isSnake = false;
        board[i].to = 0;
        board[i].cnt = 9999;
    }
    for (int i = 0; i < N; i++) {
        int x, y;
        cin >> x >> y;
        board[x].isLadder = true;
        board[x].to = y;
    }
    for (int i = 0; i < M; i++) {
        int u, v;
        cin >> u >> v;
        board[u].isSnake = true;
        board[u].to = v;
    }
    board[1].cnt = 0;
    for (int i = 1; i < 100; i++) {
        if (board[i].cnt == 9999) continue;
        for (int d = 1; d <= 6; d++) {
            int nx = i + d;
            if (nx > 100) break;
            if (board[nx].isLadder) {
                int top = board[nx].to;
                board[top].cnt = min(board[top].cnt, board[i].cnt + 1);
            }
            else if (board[nx].isSnake) {
                int tail = board[nx].to;
                board[tail].cnt = min(board[tail].cnt, board[i].cnt + 1);
            }
            else {
                board[nx].cnt = min(board[nx].cnt, board[i].cnt + 1);
            }
        }
    }
    cout << board[100].cnt << endl;
    return 0;
}
