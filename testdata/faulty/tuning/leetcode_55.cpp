#include <vector>
#include <algorithm>
using namespace std;

class Solution {
    int cell(vector<vector<int>>& b, int id) {
        int n = b.size(), r = (id - 1) / n, c = (id - 1) % n;
        return b[n - 1 - r][r & 1 ? n - 1 - c : c];
    }
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int N = board.size() * board.size();
        vector<int> dp(N + 1, 1e6);
        dp[1] = 0;
        for (bool dirty = true; dirty;) {
            dirty = false;
            auto relax = [&](int v, int w) {
                if (w < dp[v]) dp[v] = w, dirty = true;
            };
            for (int u = 1; u < N; u++) {
                int j = cell(board, u);
                if (j != -1) {
                    relax(j, dp[u]);
                    continue;
                }
                for (int v = u + 1; v <= min(N, u + 6); v++) relax(v, dp[u] + 1);
            }
        }
        return dp[N];
    }
};
