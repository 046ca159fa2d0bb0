class Solution {
public:
    typedef pair<int,int> pii;
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size(), last = n*n;
        vector<int> line(1, -1);
        for (int r = n-1; r >= 0; r--) {
            vector<int> tmp = board[r];
            if (r % 2 == 1) reverse(tmp.begin(), tmp.end());
            for (int x : tmp) line.push_back(x);
        }

        // dijkstra
        vector<int> d(last+1, INT_MAX);
        set<pii> s;
        d[1] = 0;
        s.insert({0, 1});
        while (s.size()) {
            int u = s.begin()->second;
            s.erase(s.begin());
            for (int w = u+1; w <= u+6 && w <= last; w++) {
                int v = line[w] < 0 ? w : line[w];
                if (d[u] + 1 < d[v]) {
                    s.erase({d[v], v});
                    d[v] = d[u] + 1;
                    s.insert({d[v], v});
                }
            }
        }
        return d[last] == INT_MAX ? -1 : d[last];
    }
};
