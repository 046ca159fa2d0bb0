class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int m = board.size(), last = m * m;
        unordered_map<int, int> tele;
        for (int r = 0; r < m; r++) {
            for (int c = 0; c < m; c++) {
                if (board[r][c] < 0) continue;
                int level = m - r - 1;
                int label = level * m + ((level & 1) ? m - c : c + 1);
                tele[label] = board[r][c];
            }
        }

        // {moves, square}
        priority_queue<pair<int, int>> pq;
        vector<char> done(last + 1, 0);
        pq.emplace(0, 1);
        //int res = INT_MAX;

        while (!pq.empty()) {
            auto [moves, sq] = pq.top();
            pq.pop();
            if (sq == last) return moves;
            if (done[sq]) continue;
            done[sq] = 1;

            for (int roll : {1, 2, 3, 4, 5, 6}) {
                int to = sq + roll;
                if (to > last) continue;
                if (tele.count(to)) to = tele[to];
                if (!done[to]) pq.emplace(moves + 1, to);
            }
        }
        return -1;
    }
};
