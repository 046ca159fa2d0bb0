class Solution {
public:
    pair<int,int> getPos(int num, int n){
        int r = (num-1)/n, c = (num-1)%n;
        if(r&1) c = n-1-c;
        return {n-1-r, c};
    }
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size();
        vector<vector<int>> visited(n, vector<int>(n, 0));
        queue<pair<int,int>> q; // {cell, moves}
        q.push({1,0});
        visited[n-1][0] = 1;
        while(!q.empty()){
            auto it = q.front(); q.pop();
            if(it.first == n*n) return it.second;
            for(int i=1;i<=n;i++){
                int num = it.first+i;
                if(num > n*n) break;
                auto [r,c] = getPos(num,n);
                if(board[r][c] != -1){
                    q.push({board[r][c], it.second+1});
                }
                else if(!visited[r][c]){
                    visited[r][c] = 1;
                    q.push({num, it.second+1});
                }
            }
        }
        return -1;
    }
};
