#include <bits/stdc++.h>

using namespace std;

class Graph {
    int V;
    vector<list<int>> adj;
    vector<int> level;
    void dfs(int u, int l) {
        level[u] = l;
        for (int v : adj[u])
            if (level[v] == -1 || level[v] > l + 1)
                dfs(v, l + 1);
    }
public:
    Graph(int v) : V(v), adj(v), level(v, -1) {}
    void addEdge(int u, int v, bool bidir = true) {
        adj[u].push_front(v);
        if (bidir) adj[v].push_back(u);
    }
    int shortest(int s, int t) {
        dfs(s, 0);
        return level[t];
    }
};

// Complete the quickestWayUp function below.
int quickestWayUp(vector<vector<int>> ladders, vector<vector<int>> snakes) {
    int off[107] = {0};
    for (auto l : ladders) off[l[0]] = l[1] - l[0];
    for (auto s : snakes) off[s[0]] = s[1] - s[0];
    Graph g(101);
    for (int u = 1; u < 100; u++) {
        if (off[u]) continue;
        for (int dice = 1; dice <= 6; dice++) {
            int v = u + dice + off[u + dice];
            if (v <= 100) g.addEdge(u, v);
        }
    }
    return g.shortest(1, 100);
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

        int result = quickestWayUp(ladders, snakes);

        fout << result << "\n";
    }

    fout.close();

    return 0;
}
