static const auto fast = []() {
    ios_base::sync_with_stdio(false);
    cin.tie(nullptr);
    cout.tie(nullptr);
    return 0;
}();

class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size();
        vector<int> dist(n * n + 1, -1);
        queue<int> q;
        q.push(1);
        dist[1] = 0;
        while (!q.empty()) {
            int cur = q.front();
            q.pop();
            for (int nx = cur + 1; nx <= min(cur + 6, n * n); nx++) {
                int r = (nx - 1) / n, c = (nx - 1) % n;
                int v = board[n - 1 - r][r & 1 ? n - 1 - c : c];
                int to = v == -1 ? nx : v;
                if (dist[to] == -1) {
                    dist[to] = dist[cur] + 1;
                    q.push(to);
                }
            }
        }
        return dist[n * n];
    }
};
