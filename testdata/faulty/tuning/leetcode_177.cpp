class Solution {
    unordered_map<int, int> mp;
    int target;

    unordered_set<int> expand(const unordered_set<int>& side) {
        unordered_set<int> out(side);
        for (int s : side)
            for (int t = s + 1; t <= min(s + 6, target); ++t)
                out.insert(mp.count(t) ? mp[t] : t);
        return out;
    }

    bool meet(const unordered_set<int>& a, const unordered_set<int>& b) {
        for (int x : a) if (b.count(x)) return true;
        return false;
    }

public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size();
        target = n * n;
        mp.clear();
        for (int i = 0; i < n; ++i)
            for (int j = 0; j < n; ++j) {
                int v = board[n - 1 - i][i % 2 ? n - 1 - j : j];
                if (v != -1) mp[i * n + j + 1] = v;
            }

        // two-end search, same idea as word ladder
        unordered_set<int> head{1}, tail{target};
        int res = 0;
        for (int len = 1; len <= target; ++len) {
            if (len % 2) head = expand(head);
            else tail = expand(tail);
            if (meet(head, tail)) {
                res = len;
                break;
            }
        }
        return res;
    }
};
