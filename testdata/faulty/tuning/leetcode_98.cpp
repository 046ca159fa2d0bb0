class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size(), N = n * n;
        vector<int> a(N + 1);
        int id = 1;
        bool ltr = true;
        for (int r = n - 1; r >= 0; r--) {
            for (int c = 0; c < n; c++)
                a[id++] = board[r][ltr ? c : n - 1 - c];
            ltr = !ltr;
        }

        // edge list + bellman ford
        vector<pair<int,int>> edges;
        for (int u = 1; u < N; u++) {
            for (int v = u + 1; v <= min(u + 6, N); v++) {
                edges.push_back({u, v});
                if (a[v] != -1) edges.push_back({u, a[v]});
            }
        }

        const int INF = 1e9;
        vector<int> d(N + 1, INF);
        d[1] = 0;
        for (int it = 0; it < N - 1; it++) {
            bool changed = false;
            for (auto [u, v] : edges) {
                if (d[u] + 1 < d[v]) {
                    d[v] = d[u] + 1;
                    changed = true;
                }
            }
            if (!changed) break;
        }
        return d[N] == INF ? -1 : d[N];
    }
};
