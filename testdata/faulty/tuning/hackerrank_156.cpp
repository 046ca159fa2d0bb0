#include <iostream>
#include <list>
#include <map>
#include <vector>
using namespace std;

class Graph
{
    int V;
    vector< list<int> > adj;
  public:
    Graph(int V) : V(V), adj(V) {}

    void addEdge(int u, int v)
    {
        adj[u].push_back(v);
        adj[v].push_back(u);
    }

    vector<int> shortestReach(int start)
    {
        vector<int> level(V, -1);
        list<int> q;
        level[start] = 0;
        q.push_back(start);
        while (!q.empty())
        {
            int s = q.front();
            q.pop_front();
            for (list<int>::iterator it = adj[s].begin(); it != adj[s].end(); ++it)
                if (level[*it] == -1)
                {
                    level[*it] = level[s] + 1;   // was + 6
                    q.push_back(*it);
                }
        }
        return level;
    }
};

int main()
{
    int queries;
    cin >> queries;
    while (queries--)
    {
        map<int, int> link;
        for (int part = 0; part < 2; part++)
        {
            int edges, a, b;
            cin >> edges;
            while (edges--) { cin >> a >> b; link[a] = b; }
        }
        Graph g(101);
        for (int u = 1; u < 100; u++)
        {
            if (link.count(u)) continue;
            for (int v = u + 1; v <= u + 6 && v <= 100; v++)
                g.addEdge(u, link.count(v) ? link[v] : v);
        }
        cout << g.shortestReach(1)[100] << endl;
    }
    return 0;
}
