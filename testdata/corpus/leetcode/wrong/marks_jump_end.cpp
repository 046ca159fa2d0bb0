// bug: It tests visited on the square rolled onto but marks the jump's end, which blocks a later roll onto a jump that starts there.
// true: jump-into-jump too-high no-route marks-jump-end slip:19
class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size();
        vector<bool> vis(n * n + 1);
        queue<pair<int, int>> q;
        q.push({1, 0});
        while (!q.empty()) {
            auto [x, steps] = q.front();
            q.pop();
            if (x == n * n) return steps;
            for (int y = x + 1; y <= x + 6 && y <= n * n; y++) {
                if (vis[y]) continue;
                int r = (y - 1) / n, c = (y - 1) % n;
                if (r % 2) c = n - 1 - c;
                int to = board[n - 1 - r][c] == -1 ? y : board[n - 1 - r][c];
                vis[y] = vis[to] = true;
                q.push({to, steps + 1});
            }
        }
        return -1;
    }
};
