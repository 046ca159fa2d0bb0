class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size();
        vector<int> arr(1, -1);
        bool ltr = true;
        for (int i = n - 1; i >= 0; i--) {
            for (int j = 0; j < n; j++)
                arr.push_back(ltr ? board[i][j] : board[i][n - 1 - j]);
            ltr = !ltr;
        }
        // dp[i] = min moves to reach i
        vector<int> dp(n * n + 1, 1e9);
        dp[1] = 0;
        for (int i = 1; i < n * n; i++) {
            if (dp[i] == 1e9) continue;
            for (int k = 1; k <= 6 && i + k <= n * n; k++) {
                int to = arr[i + k] == -1 ? i + k : arr[i + k];
                dp[to] = min(dp[to], dp[i] + 1);
            }
        }
        return dp[n * n] == 1e9 ? -1 : dp[n * n];
    }
};
