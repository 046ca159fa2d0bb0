#include <vector>
#include <algorithm>
using namespace std;

class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size(), total = n * n;
        vector<int> to(total + 1);
        for (int i = 0; i <= total; i++) to[i] = i;
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                int label = r * n + (r % 2 == 0) ? c + 1 : n - c;
                if (board[n - 1 - r][c] != -1)
                    to[label] = board[n - 1 - r][c];
            }
        }
        vector<int> dp(total + 1, 1000);
        dp[1] = 0;
        for (bool again = true; again;) {
            again = false;
            for (int i = 1; i < total; i++)
                for (int j = i + 1; j <= min(total, i + 6); j++)
                    if (dp[to[j]] > dp[i] + 1) {
                        dp[to[j]] = dp[i] + 1;
                        again = true;
                    }
        }
        return dp[total] == 1000 ? -1 : dp[total];
    }
};
