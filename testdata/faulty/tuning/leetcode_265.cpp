class Solution {
    static constexpr int INF = 0x3f3f3f3f;
    int f[401][401];

    pair<int, int> locate(int label, int n) {
        int q = (label - 1) / n, r = (label - 1) % n;
        return {n - 1 - q, (q & 1) ? n - 1 - r : r};
    }

public:
    int snakesAndLadders(vector<vector<int>>& board) {
        const int n = board.size();
        const int m = n * n;
        memset(f, 0x3f, sizeof f);
        for (int i = 1; i <= m; ++i) {
            for (int j = i + 1; j <= min(m, i + 6); ++j) {
                auto [x, y] = locate(j, n);
                f[i][~board[x][y] ? board[x][y] : j] = 1;
            }
            f[i][i] = 0;
        }
        // 400^3 should fit
        for (int i = 1; i <= m; ++i)
            for (int j = 1; j <= m; ++j)
                for (int k = 1; k <= m; ++k)
                    f[i][j] = min(f[i][j], f[i][k] + f[k][j]);
        return f[1][m] >= INF ? -1 : f[1][m];
    }
};
