#include<iostream>
#include<queue>
#include<vector>
using namespace std;
int n, m;
pair<int, int> lad[16], snk[16];
bool chk[101];

int mv(int x) {
    for (int i = 0; i < n; i++) {
        if (lad[i].first == x) return lad[i].second;
        if (snk[i].first == x) return snk[i].second;
    }
    return x;
}
int bfs() {
    queue<int> q;
    q.push(1);
    chk[1] = true;
    int turn = 0;
    while (!q.empty()) {
        turn++;
        for (int s = 0; s < q.size(); s++) {
            int cur = q.front();
            q.pop();
            for (int d = 1; d <= 6; d++) {
                if (cur + d == 100) return turn;
                int nx = mv(cur + d);
                if (chk[nx]) continue;
                chk[nx] = true;
                q.push(nx);
            }
        }
    }
    return turn;
}
int main() {
    cin >> n >> m;
    for (int i = 0; i < n; i++) cin >> lad[i].first >> lad[i].second;
    for (int i = 0; i < m; i++) cin >> snk[i].first >> snk[i].second;
    cout << bfs() << endl;
}
