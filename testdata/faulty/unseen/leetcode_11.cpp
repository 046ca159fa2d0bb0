class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        const int n = board.size(), goal = n * n;
        map<int, int> jumps;
        for (int s = 0; s < goal; ++s) {
            int r = s / n, c = (r & 1) ? n - 1 - s % n : s % n;
            if (board[n - 1 - r][c] > 0) jumps[s + 1] = board[n - 1 - r][c];
        }

        bitset<416> cur;
        cur[1] = 1;
        int limit = (goal + 4) / 6;
        for (int t = 1; t <= limit; ++t) {
            bitset<416> nxt;
            for (int d = 1; d <= 6; ++d) nxt |= cur << d;
            for (auto [from, to] : jumps) {
                if (nxt[from]) {
                    nxt[from] = 0;
                    nxt[to] = 1;
                }
            }
            if (nxt[goal]) return t;
            cur = nxt;
        }
        return -1;
    }
};
