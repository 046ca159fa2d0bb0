class Solution {
public:
    pair<int,int> getCoord(int num, int n) {
        int row = (num - 1) / n;
        int col;
        if (row % 2 == 0)
            col = (num - 1) % n;
        else
            col = n - num % n;
        return {n - 1 - row, col};
    }

    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size();
        unordered_map<int,int> steps;
        queue<int> q;
        q.push(1);
        steps[1] = 0;
        while (q.size()) {
            int x = q.front(); q.pop();
            if (x == n * n) return steps[x];
            for (int k = 1; k <= n; k++) {
                int y = x + k;
                if (y > n * n) break;
                pair<int,int> p = getCoord(y, n);
                if (board[p.first][p.second] != -1) y = board[p.first][p.second];
                if (steps.find(y) == steps.end()) {
                    steps[y] = steps[x] + 1;
                    q.push(y);
                }
            }
        }
        return -1;
    }
};
