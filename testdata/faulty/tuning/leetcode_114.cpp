#include <bits/stdc++.h>
using namespace std;

class Solution {
    pair<int,int> getPos(int num, int n){
        int r = num / n;
        int c = num % n - 1;
        if(c < 0) c = n - 1;
        if(r >= n) r = n - 1;
        if(r & 1) c = n - 1 - c;
        return {n - 1 - r, c};
    }
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size(), steps = 0;
        unordered_map<int,bool> vis;
        queue<int> q;
        q.push(1);
        vis[1] = true;
        while(!q.empty()){
            for(int i = 0; i < q.size(); i++){
                int x = q.front();
                q.pop();
                if(x == n*n) return steps;
                for(int k = 1; k <= 6 and x + k <= n*n; k++){
                    auto [r, c] = getPos(x + k, n);
                    // cout<<x+k<<" -> "<<r<<","<<c<<endl;
                    int y = board[r][c] == -1 ? x + k : board[r][c];
                    if(vis[y]) continue;
                    vis[y] = true;
                    q.push(y);
                }
            }
            steps++;
        }
        return -1;
    }
};
