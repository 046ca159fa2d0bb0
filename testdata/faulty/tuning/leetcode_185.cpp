class Solution {
    int N;
    int lookup(vector<vector<int>>& b, int id) {
        auto qr = div(id - 1, N);
        int val = b[N - 1 - qr.quot][qr.quot & 1 ? N - 1 - qr.rem : qr.rem];
        return val == -1 ? id : val;
    }
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        N = board.size();
        const int goal = N * N, OO = 1e8;
        // need[i] : rolls still needed when standing on i
        vector<int> need(goal + 1, OO);
        need[goal] = 0;

        bool again = true;
        while (again) {
            again = false;
            for (int i = goal - 1; i >= 1; --i) {
                int old = need[i];
                for (int j = i + 1; j <= min(goal, i + 6); ++j)
                    need[i] = min(need[i], need[lookup(board, j)] + 1);
                again = need[i] < old;
            }
        }
        if (need[1] >= OO) return -1;
        return need[1];
    }
};
