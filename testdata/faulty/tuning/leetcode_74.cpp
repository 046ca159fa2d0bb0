class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        const int INF = 1e8;
        int n = board.size(), V = n * n;
        vector<int> land(V + 1);
        int id = 1;
        for (int r = n - 1; r >= 0; r--) {
            bool ltr = (n - 1 - r) % 2 == 0;
            for (int c = 0; c < n; c++, id++) {
                int x = board[r][ltr ? c : n - 1 - c];
                land[id] = x == -1 ? id : x;
            }
        }

        vector<vector<int>> d(V + 1, vector<int>(V + 1, INF));
        for (int u = 1; u <= V; u++) {
            for (int v = u + 1; v <= u + 6 && v <= V; v++)
                d[u][land[v]] = 1;
            d[u][u] = 0;
        }

        // Floyd-Warshall
        for (int i = 1; i <= V; i++)
            for (int j = 1; j <= V; j++)
                for (int k = 1; k <= V; k++)
                    d[i][j] = min(d[i][j], d[i][k] + d[k][j]);

        return d[1][V] >= INF ? -1 : d[1][V];
    }
};
