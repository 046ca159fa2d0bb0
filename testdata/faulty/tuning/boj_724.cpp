#include <iostream>
#include <algorithm>
using namespace std;

int N, M;
int ladder[110], snake[110];
bool visited[110];
int ans = 987654321;

void dfs(int pos, int depth) {
    if (depth >= ans) return;
    if (pos == 100) {
        ans = depth;
        return;
    }
    visited[pos] = true;
    // 큰 눈부터
    for (int i = 6; i >= 1; i--) {
        int np = pos + i;
        if (np > 100) continue;
        if (ladder[np] != 0) np = ladder[np];
        else if (snake[np] != 0) np = snake[np];
        if (!visited[np]) dfs(np, depth + 1);
    }
}

int main() {
    cin >> N >> M;
    int x, y;
    for (int i = 0; i < N; i++) { cin >> x >> y; ladder[x] = y; }
    for (int i = 0; i < M; i++) { cin >> x >> y; snake[x] = y; }
    dfs(1, 0);
    cout << ans << endl;
    return 0;
}
