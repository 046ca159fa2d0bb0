#include <cmath>
#include <cstdio>
#include <vector>
#include <list>
#include <map>
#include <iostream>
#include <algorithm>
using namespace std;

class Graph {
    int V;
    vector<list<int> > adj;
public:
    Graph(int V) : V(V), adj(V) {}
    void addEdge(int u, int v) { adj[u].push_back(v); }
    int shortest(int src, int dst);
};

int Graph::shortest(int src, int dst) {
    vector<int> level(V, -1);
    list<int> Q;
    level[src] = 0;
    Q.push_back(src);
    while (!Q.empty()) {
        int u = Q.front();
        Q.pop_front();
        for (list<int>::iterator it = adj[u].begin(); it != adj[u].end(); ++it) {
            if (level[*it] == -1) {
                level[*it] = level[u] + 1;
                Q.push_back(*it);
            }
        }
    }
    return level[dst];
}

int main() {
    /* Enter your code here. Read input from STDIN. Print output to STDOUT */
    int tests;
    cin >> tests;
    while (tests--) {
        map<int, int> mp;
        int nl, ns, s, e;
        cin >> nl;
        while (nl--) { cin >> s >> e; mp[s] = e; }
        cin >> ns;
        while (ns--) { cin >> s >> e; mp[s] = e; }

        Graph g(101);
        for (int i = 1; i + 6 <= 100; i++) {
            for (int j = 1; j <= 6; j++) {
                if (mp.count(i + j))
                    g.addEdge(i, mp[i + j]);
                else
                    g.addEdge(i, i + j);
            }
        }
        cout << g.shortest(1, 100) << endl;
    }
    return 0;
}
