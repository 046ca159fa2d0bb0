class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size(), total = n * n;
        vector<int> line(total + 1, -1);
        bool leftToRight = true;
        int id = 1;
        for (int r = n - 1; r >= 0; --r) {
            for (int c = 0; c < n; ++c)
                line[id++] = leftToRight ? board[r][c] : board[r][n - 1 - c];
            leftToRight = !leftToRight;
        }
        vector<int> dist(total + 1, -1);
        queue<int> q;
        q.push(1);
        dist[1] = 0;
        while (!q.empty()) {
            int u = q.front();
            q.pop();
            for (int v = u + 1; v <= min(u + 6, total); ++v) {
                int w = v;
                while (line[w] != -1 && line[w] != w)
                    w = line[w];
                if (dist[w] < 0) {
                    dist[w] = dist[u] + 1;
                    q.push(w);
                }
            }
        }
        return dist[total];
    }
};
