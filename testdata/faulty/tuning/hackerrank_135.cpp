#include <cmath>
#include <cstdio>
#include <vector>
#include <list>
#include <iostream>
#include <algorithm>
using namespace std;

class Graph {
    int V;
    vector< list<int> > adj;
public:
    Graph(int V) : V(V), adj(V) {}
    void addEdge(int u, int v) {
        adj[u].push_back(v);
        adj[v].push_back(u);
    }
    int shortest(int s, int e) {
        vector<int> level(V, -1);
        list<int> queue;
        level[s] = 0;
        queue.push_back(s);
        while (!queue.empty()) {
            s = queue.front();
            queue.pop_front();
            for (list<int>::iterator it = adj[s].begin(); it != adj[s].end(); ++it) {
                if (level[*it] < 0) {
                    level[*it] = level[s] + 1;
                    queue.push_back(*it);
                }
            }
        }
        return level[e];
    }
};

int main() {
    /* Enter your code here. Read input from STDIN. Print output to STDOUT */
    int T;
    cin >> T;
    while (T--) {
        vector<int> moves(101, -1);
        int cnt, a, b;
        cin >> cnt;
        while (cnt--) { cin >> a >> b; moves[a] = b; }
        cin >> cnt;
        while (cnt--) { cin >> a >> b; moves[a] = b; }
        Graph g(101);
        for (int i = 1; i < 100; i++) {
            if (moves[i] != -1) continue;
            for (int j = i + 1; j <= i + 6 && j <= 100; j++)
                g.addEdge(i, moves[j] == -1 ? j : moves[j]);
        }
        cout << g.shortest(1, 100) << endl;
    }
    return 0;
}
