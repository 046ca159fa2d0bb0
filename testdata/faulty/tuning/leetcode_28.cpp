class Solution {
public:
    int dp[405];
    bool onpath[405];
    int sz;
    int getval(vector<vector<int>>& b,int x){
        int r=(x-1)/sz, c=(x-1)%sz;
        if(r&1) c=sz-1-c;
        return b[sz-1-r][c];
    }
    int helper(vector<vector<int>>& b,int ind){
        if(ind==sz*sz) return 0;
        if(onpath[ind]) return 1e7;
        if(dp[ind]!=-1) return dp[ind];
        onpath[ind]=true;
        int mini=1e7;
        for(int i=1;i<=6;i++){
            if(ind+i>sz*sz) break;
            int take=1e7,nottake=1e7;
            if(getval(b,ind+i)!=-1) take=1+helper(b,getval(b,ind+i));
            else nottake=1+helper(b,ind+i);
            mini=min(mini,min(take,nottake));
        }
        onpath[ind]=false;
        return dp[ind]=mini;
    }
    int snakesAndLadders(vector<vector<int>>& board) {
        sz=board.size();
        memset(dp,-1,sizeof dp);
        memset(onpath,0,sizeof onpath);
        // reverse(board.begin(),board.end());
        int ans=helper(board,1);
        if(ans>=1e7) return -1;
        return ans;
    }
};
