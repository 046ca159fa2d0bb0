class Solution {
    int n;
    vector<vector<int>> best;

    // one square forward, false when we walk off the board
    bool advance(int &r, int &c) {
        int dir = (n - 1 - r) % 2 == 0 ? 1 : -1;
        if (c + dir >= 0 && c + dir < n) c += dir;
        else r--;
        return r >= 0;
    }

    void play(vector<vector<int>>& b, int r, int c, int used) {
        if (used >= best[r][c]) return;
        best[r][c] = used;
        vector<pair<int, int>> options;
        for (int d = 0; d < 6 && advance(r, c); d++) {
            if (b[r][c] == -1) {
                options.push_back({r, c});
            } else {
                int q = (b[r][c] - 1) / n, m = (b[r][c] - 1) % n;
                options.push_back({n - 1 - q, q % 2 ? n - 1 - m : m});
            }
        }
        for (int i = (int)options.size() - 1; i >= 0; i--)
            play(b, options[i].first, options[i].second, used + 1);
    }

public:
    int snakesAndLadders(vector<vector<int>>& board) {
        n = board.size();
        best.assign(n, vector<int>(n, 1e6));
        play(board, n - 1, 0, 0);
        int res = best[0][0];
        return res == 1e6 ? -1 : res;
    }
};
