class Solution {
public:
    pair<int,int> getCord(int num,int n){
        int r = n-1-(num-1)/n;
        int c = (num-1)%n;
        if(r%2==0) c = n-1-c;   // zig zag
        return {r,c};
    }
    int snakesAndLadders(vector<vector<int>>& board) {
        int n=board.size();
        vector<bool> vis(n*n+1,false);
        queue<int> q;
        q.push(1);
        vis[1]=true;
        int lvl=0;
        while(!q.empty()){
            int sz=q.size();
            while(sz--){
                int frnt=q.front();q.pop();
                if(frnt==n*n) return lvl;
                for(int k=1;k<=6;k++){
                    int val=frnt+k;
                    if(val>n*n) break;
                    auto [r,c]=getCord(val,n);
                    // cout<<val<<" -> "<<r<<","<<c<<endl;
                    if(board[r][c]!=-1) val=board[r][c];
                    if(!vis[val]){
                        vis[val]=true;
                        q.push(val);
                    }
                }
            }
            lvl++;
        }
        return -1;
    }
};
// TC : O(n^2)
// SC : O(n^2)
