class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size(), total = n * n;
        vector<int> cell(total + 1);
        int idx = 1;
        bool leftToRight = true;
        for (int r = n - 1; r >= 0; r--) {
            for (int c = 0; c < n; c++)
                cell[idx++] = board[r][leftToRight ? c : n - 1 - c];
            leftToRight = !leftToRight;
        }

        const int BIG = 1e8;
        vector<int> dp(total + 1, BIG);
        dp[1] = 0;
        bool changed = true;
        auto relax = [&](int v, int cost) {
            if (cost < dp[v]) {
                dp[v] = cost;
                changed = true;
            }
        };

        // repeat until nothing improves
        while (changed) {
            changed = false;
            for (int i = 1; i < total; i++) {
                if (cell[i] != -1) {
                    relax(cell[i], dp[i]);
                    continue;
                }
                for (int k = 1; k <= 6 && i + k <= total; k++)
                    relax(i + k, dp[i] + 1);
            }
        }
        return dp[total] == BIG ? -1 : dp[total];
    }
};
