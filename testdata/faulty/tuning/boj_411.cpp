#include <bits/stdc++.h>
using namespace std;

#define fastio ios::sync_with_stdio(0), cin.tie(0), cout.tie(0)
#define X first
#define Y second
#define pb push_back
#define all(v) (v).begin(), (v).end()
#define rep(i, a, b) for (int i = (a); i < (b); ++i)
#define endl '\n'
typedef long long ll;
typedef pair<int, int> pii;
typedef vector<int> vi;
const int INF = 0x3f3f3f3f;
const ll MOD = 1e9 + 7;
int dx[4] = {1, 0, -1, 0};
int dy[4] = {0, 1, 0, -1};

enum Cell { EMPTY, LADDER, SNAKE };

int n, m;
Cell kind[10][10];
int dest[10][10];
int dist[10][10];

pii toPos(int k) { return {(k - 1) / 10, (k - 1) % 10}; }

void readCells(int cnt, Cell c) {
    rep(i, 0, cnt) {
        int a, b;
        cin >> a >> b;
        pii p = toPos(a);
        kind[p.X][p.Y] = c;
        dest[p.X][p.Y] = b;
    }
}

void solve() {
    memset(dist, -1, sizeof dist);
    queue<pii> Q;
    Q.push({0, 0});
    dist[0][0] = 0;
    while (!Q.empty()) {
        pii cur = Q.front();
        Q.pop();
        rep(d, 1, 7) {
            int nx = cur.X, ny = cur.Y + d;
            if (ny >= 10) nx++, ny -= 10;
            if (nx >= 10) break;
            if (kind[nx][ny] == SNAKE) continue;
            if (kind[nx][ny] == LADDER) tie(nx, ny) = toPos(dest[nx][ny]);
            if (dist[nx][ny] >= 0) continue;
            dist[nx][ny] = dist[cur.X][cur.Y] + 1;
            Q.push({nx, ny});
        }
    }
    cout << dist[9][9] << endl;
}

int main() {
    fastio;
    cin >> n >> m;
    readCells(n, LADDER);
    readCells(m, SNAKE);
    solve();
}
