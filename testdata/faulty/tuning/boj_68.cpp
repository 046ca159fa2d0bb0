#include <iostream>
#include <algorithm>
#include <queue>
#include <tuple>
using namespace std;

int ladder[107], snake[107];
bool check[107];
int answer = 987654321;

int main(void) {
    int n, m;
    cin >> n >> m;
    for (int i = 0, x, y; i < n; i++) { cin >> x >> y; ladder[x] = y; }
    for (int i = 0, u, v; i < m; i++) { cin >> u >> v; snake[u] = v; }

    queue<tuple<int, int>> q;
    q.emplace(1, 0);
    check[1] = true;
    while (!q.empty()) {
        int loc, cnt;
        tie(loc, cnt) = q.front();
        q.pop();
        if (loc == 100) answer = min(answer, cnt);
        for (int i = 1; i <= 6; i++) {
            int nloc = loc + i;
            if (nloc > 100) break;
            if (ladder[nloc]) { // 사다리
                if (!check[ladder[nloc]]) {
                    check[ladder[nloc]] = true;
                    q.emplace(ladder[nloc], cnt + 1);
                }
            }
            else if (snake[nloc]) { // 뱀
                check[snake[nloc]] = true;
                q.emplace(snake[nloc], cnt + 1);
            }
            else if (!check[nloc]) {
                check[nloc] = true;
                q.emplace(nloc, cnt + 1);
            }
        }
    }
    cout << answer << '\n';
    return 0;
}
