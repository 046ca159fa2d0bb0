#include <cstring>
#include <deque>
#include <iostream>
using namespace std;

int dist[101];
int link_to[101];

int main() {
    int T;
    cin >> T;
    for (int tc = 1; tc <= T; tc++) {
        memset(link_to, 0, sizeof(link_to));
        memset(dist, 0, 101);

        int n, m, p, q;
        cin >> n;
        for (int i = 0; i < n; i++) { cin >> p >> q; link_to[p] = q; }
        cin >> m;
        for (int i = 0; i < m; i++) { cin >> p >> q; link_to[p] = q; }

        // dist는 1부터 시작, 0이면 미방문
        deque<int> dq;
        dq.push_back(1);
        dist[1] = 1;
        while (!dq.empty()) {
            int u = dq.front();
            dq.pop_front();
            if (link_to[u]) {
                int v = link_to[u];
                if (dist[v] == 0) {
                    dist[v] = dist[u];
                    dq.push_back(v);
                }
                continue;
            }
            for (int v = u + 1; v <= u + 6 && v <= 100; v++) {
                if (dist[v] == 0) {
                    dist[v] = dist[u] + 1;
                    dq.push_back(v);
                }
            }
        }
        cout << dist[100] - 1 << endl;
    }
    return 0;
}
