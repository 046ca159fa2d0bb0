class Solution {
public:
    struct Move { int square, count; };

    int snakesAndLadders(vector<vector<int>>& board) {
        const int n = board.size();
        map<int, int> jumps;
        for (int s = 0; s < n * n; s++) {
            int i = s / n;
            int j = (i % 2 == 0) ? s % n : n - 1 - s % n;
            if (board[n - 1 - i][j] != -1) jumps[s + 1] = board[n - 1 - i][j];
        }

        deque<Move> dq{{1, 0}};
        while (!dq.empty()) {
            Move m = dq.front();
            dq.pop_front();
            for (int d = 6; d > 0; d--) {
                int s = m.square + d;
                if (s > n * n) continue;
                if (jumps.count(s)) s = jumps[s];
                if (s == n * n) return m.count + 1;
                dq.push_back({s, m.count + 1});
            }
        }
        return -1;
    }
};
