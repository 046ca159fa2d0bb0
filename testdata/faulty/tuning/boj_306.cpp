#include <iostream>
#include <vector>

struct Edge
{
    int from;
    int to;
    int cost;
};

int main()
{
    int ladders, snakes;
    std::cin >> ladders >> snakes;

    std::vector<Edge> edges;
    std::vector<bool> hasJump(101, false);
    for (int i = 0; i < ladders + snakes; i++)
    {
        int s, e;
        std::cin >> s >> e;
        edges.push_back({s, e, 0});
        hasJump[s] = true;
    }
    for (int cell = 1; cell < 100; cell++)
    {
        if (hasJump[cell]) continue;
        for (int die = 1; die <= 6 && cell + die <= 100; die++)
            edges.push_back({cell, cell + die, 1});
    }

    // Bellman-Ford
    std::vector<int> dist(101, 100000);
    dist[1] = 0;
    for (int pass = 0; pass < ladders; pass++)
    {
        for (const Edge& e : edges)
        {
            if (dist[e.from] + e.cost < dist[e.to])
                dist[e.to] = dist[e.from] + e.cost;
        }
    }

    std::cout << dist[100] << std::endl;
    return 0;
}
