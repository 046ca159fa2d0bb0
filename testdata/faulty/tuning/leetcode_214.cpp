class Solution {
public:
    pair<int,int> getCoord(int num, int n){
        int rt = (num-1)/n;
        int col = (num-1)%n;
        if(rt&1) col = n-1-col;
        return {n-1-rt, col};
    }
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size();
        vector<int> vis(n*n+1, 0);
        queue<int> q;
        q.push(1);
        vis[1] = 1;
        int steps = 0;
        while(!q.empty()){
            int sz = q.size();
            while(sz--){
                int x = q.front(); q.pop();
                if(x == n*n) return steps;
                for(int k=1;k<=6;k++){
                    if(x+k > n*n) break;
                    if(vis[x+k]) continue;
                    auto p = getCoord(x+k, n);
                    int val = board[p.first][p.second];
                    // cout<<x+k<<" -> "<<val<<endl;
                    if(val == -1){
                        vis[x+k] = 1;
                        q.push(x+k);
                    }
                    else if(!vis[val]){
                        vis[val] = 1;
                        q.push(val);
                    }
                }
            }
            steps++;
        }
        return -1;
    }
};
