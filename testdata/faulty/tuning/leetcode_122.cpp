#include <bits/stdc++.h>
using namespace std;
#define pii pair<int,int>
#define ff first
#define ss second

class Solution {
    vector<int> adj[405];
    void build(vector<vector<int>> b, int n) {
        reverse(b.begin(), b.end());
        for (int i = 1; i < n; i += 2) reverse(b[i].begin(), b[i].end());
        for (int u = 0; u < n*n; u++) {
            for (int v = u+1; v <= u+6 and v < n*n; v++) {
                int x = b[v/n][v%n];
                if (x == -1) adj[u].push_back(v);
                else adj[u].push_back(x-1);
            }
        }
    }
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size(), m = board[0].size();
        build(board, n);
        vector<int> dis(n*n, 1e9), fin(n*n, 0);
        priority_queue<pii> pq;
        dis[0] = 0;
        pq.push({0, 0});
        while (pq.size()) {
            pii top = pq.top(); pq.pop();
            int u = top.ss;
            if (fin[u]) continue;
            fin[u] = 1;
            for (auto v : adj[u]) {
                if (dis[v] > dis[u] + 1) {
                    dis[v] = dis[u] + 1;
                    pq.push({dis[v], v});
                }
            }
        }
        // for(auto d:dis) cout<<d<<" ";
        return dis[n*n-1] == 1e9 ? -1 : dis[n*n-1];
    }
};
