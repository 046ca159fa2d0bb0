class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& b) {
        int n = b.size(), last = n * n - 1;
        reverse(b.begin(), b.end());
        for (int i = 1; i < n; i += 2) reverse(b[i].begin(), b[i].end());

        unordered_map<int, int> mp;
        mp[0] = 0;
        queue<int> todo;
        todo.push(0);
        while (todo.size()) {
            int u = todo.front(); todo.pop();
            if (u == last) return mp[u];
            for (int d = 1; d <= n; ++d) {
                int v = u + d;
                if (v > last) break;
                if (b[v / n][v % n] != -1) v = b[v / n][v % n];
                if (!mp.count(v)) {
                    mp[v] = mp[u] + 1;
                    todo.push(v);
                }
            }
        }
        return -1;
    }
};
