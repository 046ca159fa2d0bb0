#include <climits>
#include <cstdio>
#include <vector>

struct Edge {
    int from, to;
};

int main() {
    int ladders, snakes;
    scanf("%d %d", &ladders, &snakes);

    std::vector<int> target(101, 0);
    for (int i = 0; i < ladders + snakes; i++) {
        int a, b;
        scanf("%d %d", &a, &b);
        target[a] = b;
    }

    std::vector<Edge> edges;
    for (int v = 1; v < 100; v++) {
        if (target[v] != 0) continue;
        for (int w = v + 1; w <= v + 6 && w <= 100; w++) {
            edges.push_back({v, target[w] ? target[w] : w});
        }
    }

    std::vector<int> dist(101, INT_MAX);
    dist[1] = 0;
    for (int iter = 0; iter < 99; iter++) {
        for (const Edge& e : edges) {
            int cand = dist[e.from] + 1;
            if (cand < dist[e.to]) {
                dist[e.to] = cand;
            }
        }
    }

    printf("%d\n", dist[100]);
}
