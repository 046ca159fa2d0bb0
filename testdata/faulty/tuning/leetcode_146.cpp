#define pii pair<int,int>
#define pb push_back
class Solution {
public:
    vector<pii> adj[405];
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size(), id = 1;
        bool ltr = true;
        for (int i = n - 1; i >= 0; i--) {
            for (int j = 0; j < n; j++, id++) {
                int val = ltr ? board[i][j] : board[i][n - 1 - j];
                if (val != -1 && val != id) {
                    adj[id].pb({val, 0});
                    continue;
                }
                for (int d = 1; d <= 6 && id + d <= n * n; d++)
                    adj[id].pb({id + d, 1});
            }
            ltr = !ltr;
        }
        vector<int> dis(n * n + 1, 1e9);
        priority_queue<pii, vector<pii>, greater<pii>> pq;
        dis[1] = 0;
        pq.push({0, 1});
        while (!pq.empty()) {
            auto [w, u] = pq.top();
            pq.pop();
            if (w > dis[u]) continue;
            for (auto it : adj[u]) {
                if (w + it.second < dis[it.first]) {
                    dis[it.first] = w + it.second;
                    pq.push({dis[it.first], it.first});
                }
            }
        }
        return dis[n * n] == 1e9 ? -1 : dis[n * n];
    }
};
