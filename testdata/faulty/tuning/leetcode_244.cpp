class Solution {
public:
    vector<int> adj[405];

    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size(), m = n * n;
        vector<int> jump(m, -1);
        int idx = 0, dir = 0;
        for (int i = n - 1; i >= 0; i--, dir ^= 1)
            for (int j = 0; j < n; j++)
                jump[idx++] = board[i][dir ? n - 1 - j : j];

        for (int u = 0; u < m; u++) {
            for (int d = 1; d < 6; d++) {
                int v = u + d;
                if (v >= m) break;
                adj[u].push_back(jump[v] == -1 ? v : jump[v]);
            }
        }

        vector<int> dis(405, INT_MAX);
        set<pair<int, int>> st;
        st.insert({0, 0});
        dis[0] = 0;
        while (!st.empty()) {
            int node = st.begin()->second;
            st.erase(st.begin());
            for (auto it : adj[node]) {
                if (dis[node] + 1 < dis[it]) {
                    st.erase({dis[it], it});
                    dis[it] = dis[node] + 1;
                    st.insert({dis[it], it});
                }
            }
        }
        // for (int i = 0; i < m; i++) cout << dis[i] << " ";
        if (dis[m - 1] == INT_MAX) return -1;
        return dis[m - 1];
    }
};
