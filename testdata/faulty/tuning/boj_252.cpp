#include <iostream>
#include <vector>

struct Edge {
    int from;
    int to;
};

constexpr int kGoal = 100;
constexpr int kInf = 987654321;

bool Relax(std::vector<int>& dist, const Edge& e) {
    if (dist[e.from] == kInf || dist[e.from] + 1 >= dist[e.to]) return false;
    dist[e.to] = dist[e.from] + 1;
    return true;
}

int main() {
    int ladder_count, snake_count;
    std::cin >> ladder_count >> snake_count;

    std::vector<int> link(kGoal + 1, -1);
    for (int i = 0; i < ladder_count + snake_count; ++i) {
        int head, tail;
        std::cin >> head >> tail;
        link[head] = tail;
    }

    std::vector<Edge> edges;
    for (int cell = 1; cell < kGoal; ++cell) {
        for (int next = cell + 1; next <= cell + 6 && next <= kGoal; ++next) {
            edges.push_back({cell, link[next] == -1 ? next : link[next]});
        }
    }

    std::vector<int> dist(kGoal + 1, kInf);
    dist[1] = 0;
    bool updated = true;
    while (updated) {
        updated = false;
        for (const Edge& e : edges) {
            updated = Relax(dist, e);
        }
    }

    std::cout << dist[kGoal] << "\n";
    return 0;
}
