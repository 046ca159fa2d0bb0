#include <bits/stdc++.h>
using namespace std;

class Solution {
    vector<int> go, best;
    int N;

    int land(int s) {
        while (go[s] != -1) s = go[s];
        return s;
    }

    void explore(int s, int moves) {
        if (moves >= best[s]) return;
        best[s] = moves;
        for (int t = min(N, s + 6); t > s; --t)
            explore(land(t), moves + 1);
    }

public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size();
        N = n * n;
        go.assign(1, -1);
        for (int k = 0; k < n; ++k) {
            vector<int> row = board[n - 1 - k];
            if (k & 1) reverse(row.begin(), row.end());
            go.insert(go.end(), row.begin(), row.end());
        }
        best.assign(N + 1, INT_MAX);
        explore(1, 0);
        return best[N] == INT_MAX ? -1 : best[N];
    }
};
