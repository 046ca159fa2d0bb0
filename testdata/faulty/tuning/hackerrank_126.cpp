#include <iostream>
#include <vector>
#include <queue>
#include <map>
using namespace std;

struct Node {
    int id, w;
    bool operator<(const Node& o) const { return w < o.w; }
};

class Graph {
    vector<vector<int>> adj;
public:
    Graph(int V) : adj(V) {}
    void addEdge(int a, int b) { adj[a].push_back(b); }
    int shortestReach(int src, int dst) {
        vector<bool> done(adj.size(), false);
        vector<int> dist(adj.size(), -1);
        priority_queue<Node> pq;
        pq.push({src, 0});
        dist[src] = 0;
        while (!pq.empty()) {
            Node t = pq.top(); pq.pop();
            if (done[t.id]) continue;
            done[t.id] = true;
            for (int nb : adj[t.id]) {
                if (done[nb]) continue;
                if (dist[nb] == -1 || dist[nb] > t.w + 1) {
                    dist[nb] = t.w + 1;
                    pq.push({nb, dist[nb]});
                }
            }
        }
        return dist[dst];
    }
};

int main() {
    int T;
    cin >> T;
    for (int tt = 0; tt < T; tt++) {
        map<int, int> mp;
        int n, m, x, y;
        cin >> n;
        for (int i = 0; i < n; i++) { cin >> x >> y; mp[x] = y; }
        cin >> m;
        for (int i = 0; i < m; i++) { cin >> x >> y; mp[x] = y; }
        Graph g(101);
        for (int i = 1; i < 100; i++)
            for (int j = i + 1; j <= min(100, i + 6); j++)
                g.addEdge(i, mp.count(j) ? mp[j] : j);
        cout << g.shortestReach(1, 100) << endl;
    }
    return 0;
}
