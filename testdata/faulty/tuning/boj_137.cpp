#include <iostream>
#include <vector>
using namespace std;

struct Edge { int from, to; };

int main()
{
    int ladders, snakes;
    cin >> ladders >> snakes;
    vector<int> dest(101);
    for (int i = 0; i <= 100; ++i) dest[i] = i;
    for (int i = 0; i < ladders + snakes; ++i)
    {
        int s;
        cin >> s;
        cin >> dest[s];
    }

    vector<Edge> edges;
    for (int s = 1; s < 100; ++s)
        for (int f = 1; f <= 6 && s + f <= 100; ++f)
            edges.push_back({s, dest[s + f]});

    // Bellman-Ford
    vector<int> dist(101, 10000);
    dist[1] = 0;
    bool changed = true;
    while (changed)
    {
        changed = false;
        for (const Edge& e : edges)
        {
            int old = dist[e.to];
            dist[e.to] = min(old, dist[e.from] + 1);
            changed = dist[e.to] != old;
        }
    }
    cout << dist[100] << endl;
    return 0;
}
