#include <cstring>
#include <deque>
#include <iostream>
using namespace std;

int portal[101], dist[101];

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int N, M;
    cin >> N >> M;
    for (int i = 0, s; i < N + M; ++i) {
        cin >> s;
        cin >> portal[s];
    }

    memset(dist, -1, sizeof dist);
    deque<int> dq{1};
    dist[1] = 0;
    while (!dq.empty()) {
        int u = dq.front();
        dq.pop_front();
        if (int v = portal[u]) {
            if (dist[v] == -1) {
                dist[v] = dist[u];
                dq.push_front(v);
            }
            continue;
        }
        for (int v = u + 1; v <= u + 6 && v <= 100; ++v) {
            if (dist[v] != -1) continue;
            dist[v] = dist[u] + 1;
            dq.push_back(v);
        }
    }
    cout << dist[100] << '\n';
}
