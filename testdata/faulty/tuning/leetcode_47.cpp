#include <vector>
#include <algorithm>
using namespace std;

class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        const int n = board.size(), last = n * n, BIG = 1e6;
        auto land = [&](int s) {
            int r = (s - 1) / n, c = (s - 1) % n;
            int v = board[n - 1 - r][r & 1 ? n - 1 - c : c];
            return v < 0 ? s : v;
        };

        // O(V^2) Dijkstra
        vector<int> d(last + 1, BIG);
        vector<char> fixed(last + 1, 0);
        d[1] = 0;
        for (int it = 0; it < last; it++) {
            int u = 0;
            for (int v = 1; v <= last; v++)
                if (!fixed[v] && d[v] < d[u]) u = v;
            if (u == 0) break;
            fixed[u] = 1;
            for (int s = u + 1; s <= min(last, u + 6); s++)
                d[land(s)] = min(d[land(s)], d[u] + 1);
        }
        return d[last] == BIG + 1 ? -1 : d[last];
    }
};
