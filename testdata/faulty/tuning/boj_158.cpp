#include <cstdio>
#include <deque>
#include <vector>

int main() {
    int n, m;
    std::scanf("%d %d", &n, &m);
    std::vector<int> to(101, 0), dist(101, -1);
    for (int i = 0, u, v; i < n + m; i++) {
        std::scanf("%d %d", &u, &v);
        to[u] = v;
    }

    // 0-1 BFS
    std::deque<int> dq{1};
    dist[1] = 0;
    while (!dq.empty()) {
        const int u = dq.front();
        dq.pop_front();
        if (to[u]) {
            if (dist[to[u]] == -1) {
                dist[to[u]] = dist[u];
                dq.push_back(to[u]);
            }
            continue;
        }
        for (int v = u + 1; v <= u + 6 && v <= 100; v++) {
            if (dist[v] != -1) continue;
            dist[v] = dist[u] + 1;
            dq.push_back(v);
        }
    }
    std::printf("%d\n", dist[100]);
}
