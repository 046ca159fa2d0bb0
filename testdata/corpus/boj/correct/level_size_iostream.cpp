#include <iostream>
#include <queue>
using namespace std;

int ladder[107], snake[107];
bool check[107];

int bfs() {
    queue<int> q;
    q.push(1);
    check[1] = true;
    int turn = 0;
    while (!q.empty()) {
        turn++;
        int sz = q.size();
        while (sz--) {
            int now = q.front();
            q.pop();
            for (int i = 1; i <= 6; i++) {
                int nxt = now + i;
                if (nxt == 100) return turn;
                if (ladder[nxt] != 0) nxt = ladder[nxt];  // 사다리
                else if (snake[nxt] != 0) nxt = snake[nxt];  // 뱀
                if (!check[nxt]) {
                    check[nxt] = true;
                    q.push(nxt);
                }
            }
        }
    }
    return -1;
}

int main() {
    int n, m, a, b;
    cin >> n >> m;
    while (n--) { cin >> a >> b; ladder[a] = b; }
    while (m--) { cin >> a >> b; snake[a] = b; }
    cout << bfs() << "\n";
    return 0;
}
