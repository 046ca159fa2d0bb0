#include <cmath>
#include <cstdio>
#include <vector>
#include <list>
#include <iostream>
#include <algorithm>
using namespace std;

class Graph {
    int V;
    vector< list< pair<int,int> > > adj;
public:
    Graph(int V) : V(V), adj(V + 1) {}
    void addEdge(int u, int v, int w) { adj[u].push_back(make_pair(v, w)); }
    void printGraph() {
        for (int u = 1; u <= V; u++) {
            for (auto e : adj[u]) cout << e.first << " ";
            cout << endl;
        }
    }
    int bellman(int src, int dst) {
        vector<int> key(V + 1, 100000);
        key[src] = 0;
        for (int pass = 1; pass < V; pass++)
            for (int u = 1; u <= V; u++)
                for (auto e : adj[u])
                    key[e.first] = min(key[e.first], key[u] + e.second);
        return key[dst] == 100000 ? -1 : key[dst];
    }
};

int main() {
    int T;
    cin >> T;
    while (T--) {
        Graph g(100);
        int L, S, p, q;
        cin >> L;
        while (L--) {
            cin >> p >> q;
            g.addEdge(p, q, 0);
        }
        cin >> S;
        while (S--) {
            cin >> p >> q;
            g.addEdge(p, q, 0);
        }
        for (int i = 1; i < 100; i++)
            for (int k = 1; k <= 6 && i + k <= 100; k++)
                g.addEdge(i, i + k, 1);
        //g.printGraph();
        cout << g.bellman(1, 100) << endl;
    }
    return 0;
}
