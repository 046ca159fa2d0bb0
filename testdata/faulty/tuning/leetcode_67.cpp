#include <bits/stdc++.h>
using namespace std;

class Solution {
    pair<int,int> locate(int id, int n) {
        int q = (id - 1) / n, r = (id - 1) % n;
        return {n - 1 - q, q % 2 ? n - 1 - r : r};
    }
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size();
        vector<bool> vis(n * n + 1, false);
        queue<pair<int,int>> q;
        q.push({1, 0});
        vis[1] = true;
        while (!q.empty()) {
            auto [id, moves] = q.front();
            q.pop();
            if (id == n * n) return moves;
            for (int k = id + 1; k <= id + 6 && k <= n * n; k++) {
                if (vis[k]) continue;
                vis[k] = true;
                auto [r, c] = locate(k, n);
                int fin = board[r][c] == -1 ? k : board[r][c];
                vis[fin] = true;
                q.push({fin, moves + 1});
            }
        }
        return -1;
    }
};
