class Solution {
public:
    pair<int,int> getCoord(int num, int n){
        int rt = (num-1)/n;
        int rb = (n-1)-rt;
        int col = (num-1)%n;
        if((n%2==1 && rb%2==1) || (n%2==0 && rb%2==0))
            col = (n-1)-col;
        return make_pair(rb,col);
    }
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size();
        vector<bool> vis(n*n+1,false);
        queue<int> que;
        que.push(1);
        vis[1] = true;
        int steps = 0;
        while(!que.empty()){
            int N = que.size();
            while(N--){
                int x = que.front();
                que.pop();
                if(x==n*n) return steps;
                for(int k=1;k<=6;k++){
                    int val = x+k;
                    if(val>n*n) break;
                    if(vis[val]) continue;
                    auto [r,c] = getCoord(val,n);
                    if(board[r][c]!=-1) val = board[r][c];
                    if(vis[val]) continue;
                    vis[val] = true;
                    que.push(val);
                }
            }
            steps++;
        }
        return -1;
    }
};
