class Solution {
public:
    pair<int,int> getCoord(int num, int n){
        int r = n - 1 - (num-1)/n;
        int c = (num-1)%n;
        if(r%2 == 1){
            c = n-1-c;
        }
        return {r,c};
    }

    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size();
        vector<vector<bool>> vis(n, vector<bool>(n,false));
        queue<int> q;
        q.push(1);
        int steps = 0;
        while(!q.empty()){
            int sz = q.size();
            while(sz--){
                int x = q.front(); q.pop();
                if(x == n*n) return steps;
                for(int k=1;k<=6;k++){
                    if(x+k > n*n) break;
                    auto [r,c] = getCoord(x+k, n);
                    // cout<<x+k<<" "<<r<<" "<<c<<endl;
                    if(vis[r][c]) continue;
                    vis[r][c] = true;
                    if(board[r][c] == -1) q.push(x+k);
                    else q.push(board[r][c]);
                }
            }
            steps++;
        }
        return -1;
    }
};
