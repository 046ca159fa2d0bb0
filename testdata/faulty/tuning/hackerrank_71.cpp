#include <bits/stdc++.h>

using namespace std;

struct Edge {
    int to, cost;
};

// Complete the quickestWayUp function below.
int quickestWayUp(vector<vector<int>> ladders, vector<vector<int>> snakes) {
    vector<vector<Edge>> graph(101);
    for (int sq = 1; sq < 100; sq++) {
        for (int roll = 1; roll <= 6 && sq + roll <= 100; roll++) {
            graph[sq].push_back({sq + roll, 1});
        }
    }
    // climbing and sliding are free
    for (auto &l : ladders) {
        graph[l[0]].push_back({l[1], 0});
    }
    for (auto &s : snakes) {
        graph[s[0]].clear();
        graph[s[0]].push_back({s[1], 0});
    }

    // Dijkstra
    vector<int> dist(101, INT_MAX);
    set<pair<int, int>> pending;
    dist[1] = 0;
    pending.insert({0, 1});
    while (!pending.empty()) {
        int u = pending.begin()->second;
        pending.erase(pending.begin());
        for (Edge e : graph[u]) {
            if (dist[u] + e.cost < dist[e.to]) {
                pending.erase({dist[e.to], e.to});
                dist[e.to] = dist[u] + e.cost;
                pending.insert({dist[e.to], e.to});
            }
        }
    }
    return dist[100] == INT_MAX ? -1 : dist[100];
}

int main()
{
    ofstream fout(getenv("OUTPUT_PATH"));

    int t;
    cin >> t;

    for (int t_itr = 0; t_itr < t; t_itr++) {
        int n;
        cin >> n;
        vector<vector<int>> ladders(n, vector<int>(2));
        for (int i = 0; i < n; i++) cin >> ladders[i][0] >> ladders[i][1];

        int m;
        cin >> m;
        vector<vector<int>> snakes(m, vector<int>(2));
        for (int i = 0; i < m; i++) cin >> snakes[i][0] >> snakes[i][1];

        fout << quickestWayUp(ladders, snakes) << "\n";
    }

    fout.close();
    return 0;
}
