class Solution {
public:
    int pickMin(vector<int>& key, vector<bool>& done) {
        int idx = -1;
        for (int v = 1; v < (int)key.size(); v++)
            if (!done[v] && key[v] != INT_MAX && (idx == -1 || key[v] < key[idx])) idx = v;
        return idx;
    }

    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size(), m = board[0].size();
        int V = n * n;
        vector<int> arr(1, -1);
        bool ltr = true;
        for (int i = n - 1; i >= 0; i--, ltr = !ltr)
            for (int j = 0; j < n; j++)
                arr.push_back(board[i][ltr ? j : n - 1 - j]);

        vector<vector<int>> adj(V + 1);
        for (int u = 1; u + 6 <= V; u++) {
            for (int k = 1; k <= 6; k++) {
                adj[u].push_back(arr[u + k] == -1 ? u + k : arr[u + k]);
            }
        }

        vector<int> key(V + 1, INT_MAX);
        vector<bool> done(V + 1, false);
        key[1] = 0;
        int u;
        while ((u = pickMin(key, done)) != -1) {
            done[u] = true;
            // cout<<u<<":"<<key[u]<<" ";
            for (int w : adj[u]) key[w] = min(key[w], key[u] + 1);
        }
        return key[V] == INT_MAX ? -1 : key[V];
    }
};
