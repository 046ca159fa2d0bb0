#include <iostream>
#include <queue>
#include <vector>
using namespace std;

struct Edge {
    int to, cost;
};
typedef pair<int, int> pii;

const int V = 100;
const int INF = 1e9;
vector<Edge> adj[V + 1];

void addEdge(int from, int to, int cost = 1) {
    adj[from].push_back({to, cost});
}

vector<int> dijkstra(int source) {
    vector<int> dist(V + 1, INF);
    vector<bool> settled(V + 1, false);
    priority_queue<pii> pq;
    dist[source] = 0;
    pq.push({0, source});
    while (!pq.empty()) {
        int city = pq.top().second;
        pq.pop();
        if (settled[city]) continue;
        settled[city] = true;
        for (const Edge &road : adj[city]) {
            if (dist[city] + road.cost < dist[road.to]) {
                dist[road.to] = dist[city] + road.cost;
                pq.push({dist[road.to], road.to});
            }
        }
    }
    return dist;
}

int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 0; i < n + m; i++) {
        int a, b;
        cin >> a >> b;
        addEdge(a, b);
    }
    for (int city = 1; city < V; city++) {
        if (!adj[city].empty()) continue;
        for (int k = 1; k <= 6 && city + k <= V; k++) {
            addEdge(city, city + k);
        }
    }
    cout << dijkstra(1)[V] << endl;
    return 0;
}
