// bug: It takes a row's direction from its index counted from the top, which mirrors every row when n is odd.
// true: stands-on-snake skips-ladder unreachable too-low too-high no-route rows-from-the-top slip:7
class Solution {
public:
    pair<int, int> getCoord(int s, int n) {
        int row = n - 1 - (s - 1) / n, col = (s - 1) % n;
        if (row % 2 == 0) col = n - 1 - col;
        return {row, col};
    }
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size();
        unordered_map<int, int> d{{1, 0}};
        queue<int> q;
        q.push(1);
        for (; !q.empty(); q.pop()) {
            int u = q.front();
            if (u == n * n) return d[u];
            for (int k = 1; k <= 6 && u + k <= n * n; k++) {
                auto [r, c] = getCoord(u + k, n);
                int v = board[r][c] == -1 ? u + k : board[r][c];
                if (d.emplace(v, d[u] + 1).second) q.push(v);
            }
        }
        return -1;
    }
};
