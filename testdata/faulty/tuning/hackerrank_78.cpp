#include <cmath>
#include <cstdio>
#include <vector>
#include <iostream>
#include <algorithm>
using namespace std;
#define FOR(i,n) for(int i=0;i<(n);++i)
#define BIG 10000

struct Edge { int u, v, w; };

struct Graph {
    vector<Edge> es;
    void addEdge(int u, int v, int w = 1) {
        es.push_back({u, v, w});
    }
    int bellman(int src, int dst) {
        vector<int> d(101, BIG);
        d[src] = 0;
        FOR(it, 100)
            for (auto &e : es)
                if (d[e.u] + e.w < d[e.v]) d[e.v] = d[e.u] + e.w;
        return d[dst] == BIG ? -1 : d[dst];
    }
};

int main() {
    int T;
    cin >> T;
    while (T--) {
        Graph g;
        vector<bool> special(101, false);
        FOR(kind, 2) {
            int k;
            cin >> k;
            FOR(i, k) {
                int a, b;
                cin >> a >> b;
                g.addEdge(a, b);
                special[a] = true;
            }
        }
        for (int i = 1; i < 100; i++) {
            if (special[i]) continue;
            for (int j = i + 1; j <= min(100, i + 6); j++)
                g.addEdge(i, j);
        }
        cout << g.bellman(1, 100) << endl;
    }
    return 0;
}
