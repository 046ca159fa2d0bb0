class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size(), last = n * n;
        vector<int> cells(1, -1);
        bool leftToRight = true;
        for (int i = n - 1; i >= 0; i--) {
            if (leftToRight) cells.insert(cells.end(), board[i].begin(), board[i].end());
            else cells.insert(cells.end(), board[i].rbegin(), board[i].rend());
        }

        vector<int> steps(last + 1, INT_MAX);
        queue<int> q;
        steps[1] = 0;
        q.push(1);
        while (!q.empty()) {
            int curr = q.front(); q.pop();
            for (int land = curr + 1; land <= min(curr + 6, last); land++) {
                int dest = cells[land] == -1 ? land : cells[land];
                if (steps[dest] != INT_MAX) continue;
                steps[dest] = steps[curr] + 1;
                steps[land] = min(steps[land], steps[dest]);
                q.push(dest);
            }
        }
        return steps[last] == INT_MAX ? -1 : steps[last];
    }
};
