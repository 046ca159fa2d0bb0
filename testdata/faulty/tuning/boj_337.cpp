#include <iostream>
#include <queue>
using namespace std;

class Square {
public:
    int type = 0; // 0 빈칸 1 사다리 2 뱀
    int dest = 0;
    int cnt = -1;
};
Square board[101];
queue<int> q;

void visit(int to, int from) {
    if (board[to].cnt >= 0) return;
    board[to].cnt = board[from].cnt + 1;
    q.push(to);
}

int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 0; i < n + m; i++) {
        int s, e;
        cin >> s >> e;
        board[s].type = s < e ? 1 : 2;
        board[s].dest = e;
    }

    board[1].cnt = 0;
    q.push(1);
    while (!q.empty() && board[100].cnt < 0) {
        int here = q.front();
        q.pop();
        bool found = false;
        for (int there = min(here + 6, 100); there > here; there--) {
            switch (board[there].type) {
            case 1:
                visit(board[there].dest, here);
                found = true;
                break;
            case 2:
                visit(board[there].dest, here);
                break;
            default:
                if (!found) visit(there, here);
                found = true;
            }
        }
    }
    cout << board[100].cnt << '\n';
}
