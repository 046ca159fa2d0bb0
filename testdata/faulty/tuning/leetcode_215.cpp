class Solution {
public:
    struct State {
        int square;
        int rolls;
    };

    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size();
        int last = n * n;
        unordered_map<int, int> mp;
        int num = 1;
        for (int i = n - 1, k = 0; i >= 0; i--, k++) {
            for (int j = 0; j < n; j++, num++) {
                int val = board[i][k % 2 ? n - 1 - j : j];
                if (val != -1 && val != num) mp[num] = val;
            }
        }

        vector<bool> vis(last + 1, false);
        queue<State> q;
        q.push({1, 0});
        vis[1] = true;
        while (!q.empty()) {
            State s = q.front();
            q.pop();
            if (s.square + 6 >= last) return s.rolls + 1;
            for (int d = 6; d >= 1; d--) {
                int to = s.square + d;
                if (mp.find(to) != mp.end()) {
                    vis[to] = true;
                    if (!vis[mp[to]]) {
                        vis[mp[to]] = true;
                        q.push({mp[to], s.rolls + 1});
                    }
                } else if (!vis[to]) {
                    vis[to] = true;
                    q.push({to, s.rolls + 1});
                }
            }
        }
        return -1;
    }
};
