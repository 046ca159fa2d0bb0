class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size();
        vector<int> flat(1, -1);
        bool leftToRight = true;
        for (int i = n - 1; i >= 0; i--) {
            if (leftToRight) flat.insert(flat.end(), board[i].begin(), board[i].end());
            else flat.insert(flat.end(), board[i].rbegin(), board[i].rend());
            leftToRight = !leftToRight;
        }

        vector<bool> vis(n * n + 1, false);
        queue<int> q;
        q.push(1);
        vis[1] = true;
        int steps = 0;

        while (!q.empty()) {
            int sz = q.size();
            while (sz--) {
                int x = q.front();
                q.pop();
                if (x == n * n) return steps;
                for (int k = 1; k <= 6 && x + k <= n * n; k++) {
                    int y = x + k;
                    if (vis[y]) continue;
                    vis[y] = true;
                    if (flat[y] != -1) {
                        y = flat[y];
                        vis[y] = true;
                    }
                    q.push(y);
                }
            }
            steps++;
        }
        return -1;
    }
};
