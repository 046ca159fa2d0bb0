#include <algorithm>
#include <iostream>
#include <numeric>
#include <vector>

struct Edge {
    int from, to;
};

int main() {
    int n, m;
    std::cin >> n >> m;
    std::vector<int> dest(101);
    std::iota(dest.begin(), dest.end(), 0);
    for (int i = 0; i < n + m; i++) {
        int x;
        std::cin >> x;
        std::cin >> dest[x];
    }
    std::vector<Edge> edges;
    for (int i = 1; i < 100; i++)
        for (int d = 1; d <= 6; d++)
            if (i + d <= 100) edges.push_back({i, dest[i + d]});

    std::vector<int> cost(101, 10000);
    cost[1] = 0;
    for (int round = 0; round < 100; round++)
        for (const Edge& e : edges)
            cost[e.to] = std::min(cost[e.to], cost[e.from] + 1);
    std::cout << cost[100] << std::endl;
}
