#include <iostream>
#include <queue>
#include <map>
using namespace std;

map<int, int> L, S;
int visited[120];

int bfs() {
    queue<int> q;
    q.push(1);
    visited[1] = 1;
    while (!q.empty()) {
        int x = q.front();
        q.pop();
        if (x >= 99) return visited[x] - 1;
        for (int i = 6; i > 0; i--) {
            int nx = x + i;
            if (S.count(nx)) {
                if (visited[S[nx]] == 0) {
                    visited[S[nx]] = visited[x];
                    q.push(S[nx]);
                }
                continue;
            }
            if (L.count(nx)) nx = L[nx];
            if (visited[nx] == 0) {
                visited[nx] = visited[x] + 1;
                q.push(nx);
            }
        }
    }
    return 0;
}

int main() {
    int n, m, a, b;
    cin >> n >> m;
    for (int i = 0; i < n; i++) { cin >> a >> b; L[a] = b; }
    for (int i = 0; i < m; i++) { cin >> a >> b; S[a] = b; }
    cout << bfs() << endl;
}
