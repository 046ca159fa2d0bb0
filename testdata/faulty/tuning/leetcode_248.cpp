class Solution {
public:
    typedef pair<int,int> pii;
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size();
        map<int, pii> where;
        int id = 1;
        for (int i = n - 1; i >= 0; i--) {
            if (i % 2 == 1) {
                for (int j = 0; j < n; j++) where[id++] = {i, j};
            } else {
                for (int j = n - 1; j >= 0; j--) where[id++] = {i, j};
            }
        }
        vector<int> d(n * n + 1, 1e9);
        priority_queue<pii, vector<pii>, greater<pii>> pq;
        d[1] = 0;
        pq.push({0, 1});
        while (!pq.empty()) {
            auto [w, u] = pq.top();
            pq.pop();
            if (w > d[u]) continue;
            for (int k = 1; k <= 6 && u + k <= n * n; k++) {
                auto [r, c] = where[u + k];
                int v = board[r][c] == -1 ? u + k : board[r][c];
                if (w + 1 < d[v]) {
                    d[v] = w + 1;
                    pq.push({d[v], v});
                }
            }
        }
        return d[n * n] == 1e9 ? -1 : d[n * n];
    }
};
