class Solution {
    int n;
    vector<int> memo;
    vector<bool> onPath;

    int valueAt(vector<vector<int>>& b, int s) {
        int row = (s - 1) / n, col = (s - 1) % n;
        if (row % 2) col = n - 1 - col;
        return b[n - 1 - row][col];
    }

    int dfs(vector<vector<int>>& b, int s) {
        if (s == n * n) return 0;
        if (onPath[s]) return 1e6;
        if (memo[s] != -1) return memo[s];
        onPath[s] = true;
        int ans = 1e6;
        for (int d = 1; d <= 6 and s + d <= n * n; d++) {
            int v = valueAt(b, s + d);
            ans = min(ans, 1 + dfs(b, v == -1 ? s + d : v));
        }
        onPath[s] = false;
        return memo[s] = ans;
    }

public:
    int snakesAndLadders(vector<vector<int>>& board) {
        n = board.size();
        memo.assign(n * n + 1, -1);
        onPath.assign(n * n + 1, false);
        int res = dfs(board, 1);
        return res >= 1e6 ? -1 : res;
    }
};
