#include <iostream>
#include <queue>
#include <map>
#define pii pair<int,int>
using namespace std;

map<int, int> tele;
int dist[101];
bool done[101];

void dijk(int s) {
    fill(dist, dist + 101, 1 << 20);
    priority_queue<pii> pq;
    dist[s] = 0;
    pq.push({ 0, s });
    while (!pq.empty()) {
        int c = pq.top().first;
        int x = pq.top().second;
        pq.pop();
        if (done[x]) continue;
        done[x] = true;
        for (int nx = x + 1; nx <= x + 6 && nx <= 100; nx++) {
            int y = tele.count(nx) ? tele[nx] : nx;
            if (c + 1 < dist[y]) {
                dist[y] = c + 1;
                pq.push({ dist[y], y });
            }
        }
    }
}

int main() {
    int n, m; cin >> n >> m;
    while (n--) { int x, y; cin >> x >> y; tele[x] = y; }
    while (m--) { int u, v; cin >> u >> v; tele[u] = v; }
    dijk(1);
    cout << dist[100] << endl;
}
