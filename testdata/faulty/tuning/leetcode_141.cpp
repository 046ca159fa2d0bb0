class Solution {
public:
    pair<int,int> getCoord(int num, int n){
        int rt = (num-1)/n;
        int rb = (n-1) - rt;
        int col = (num-1)%n;
        if((n%2==1 && rb%2==1) || (n%2==0 && rb%2==0)) col = (n-1)-col;
        return {rb, col};
    }
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size();
        int m = board[0].size();
        vector<vector<bool>> vis(n, vector<bool>(m, false));
        queue<int> q;
        q.push(1);
        vis[n-1][0] = true;
        int steps = 0;
        while(!q.empty()){
            int sz = q.size();
            steps++;
            while(sz--){
                int x = q.front();
                q.pop();
                pair<int,int> p = getCoord(x, n);
                if(board[p.first][p.second] != -1){
                    x = board[p.first][p.second];
                }
                // cout<<x<<" ";
                for(int k=1;k<=6;k++){
                    if(x+k > n*n) break;
                    if(x+k == n*n) return steps;
                    pair<int,int> c = getCoord(x+k, n);
                    if(vis[c.first][c.second] == true) continue;
                    vis[c.first][c.second] = true;
                    q.push(x+k);
                }
            }
        }
        return -1;
    }
};
