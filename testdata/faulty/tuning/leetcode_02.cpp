class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size();
        vector<int> cells(1, -1);
        for (int i = n - 1, flip = 0; i >= 0; i--, flip ^= 1)
            for (int j = 0; j < n; j++)
                cells.push_back(board[i][flip ? n - 1 - j : j]);

        vector<bool> seen(n * n + 1, false);
        queue<int> q;
        q.push(1);
        seen[1] = true;
        int steps = 0;
        while (!q.empty()) {
            int sz = q.size();
            while (sz--) {
                int cur = q.front();
                q.pop();
                if (cur == n * n) return steps;
                for (int k = cur + 1; k <= min(cur + 6, n * n); k++) {
                    if (seen[k]) continue;
                    seen[k] = true;
                    if (cells[k] == -1) {
                        q.push(k);
                    } else if (!seen[cells[k]]) {
                        seen[cells[k]] = true;
                        q.push(cells[k]);
                    }
                }
            }
            steps++;
        }
        return -1;
    }
};
