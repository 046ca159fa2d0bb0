#include <iostream>
#include <vector>
#include <climits>
using namespace std;

struct Edge
{
    int from, to, weight;
};

int bellmanFord(vector<Edge> &edges, int V)
{
    vector<int> dist(V + 1, INT_MAX);
    dist[1] = 0;
    for (int pass = 1; pass < V; pass++)
    {
        for (size_t e = 0; e < edges.size(); e++)
        {
            int cand = dist[edges[e].from] + edges[e].weight;
            if (cand < dist[edges[e].to])
                dist[edges[e].to] = cand;
        }
    }
    return dist[V] == INT_MAX ? -1 : dist[V];
}

int main()
{
    int tests;
    cin >> tests;
    while (tests--)
    {
        vector<int> mover(101, 0);
        for (int kind = 0; kind < 2; kind++)
        {
            int cnt, s, e;
            cin >> cnt;
            while (cnt--)
            {
                cin >> s >> e;
                mover[s] = e;
            }
        }
        vector<Edge> edges;
        for (int u = 1; u < 100; u++)
        {
            if (mover[u])
                continue;
            for (int v = u + 1; v <= u + 6 && v <= 100; v++)
                edges.push_back({u, mover[v] ? mover[v] : v, 1});
        }
        cout << bellmanFord(edges, 100) << endl;
    }
    return 0;
}
