class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size();
        vector<int> v = {0};
        bool ltr = true;
        for(int i=n-1;i>=0;i--){
            if(ltr) v.insert(v.end(), board[i].begin(), board[i].end());
            else v.insert(v.end(), board[i].rbegin(), board[i].rend());
            ltr = !ltr;
        }
        // dp[i] = min moves from i to the last cell
        vector<int> dp(n*n+1, 1e9);
        dp[n*n] = 0;
        for(int i=n*n-1;i>=1;i--){
            for(int k=1;k<=6 && i+k<=n*n;k++){
                int to = v[i+k]==-1 ? i+k : v[i+k];
                dp[i] = min(dp[i], 1+dp[to]);
            }
        }
        // for(auto x:dp) cout<<x<<" ";
        return dp[1]>=1e9 ? -1 : dp[1];
    }
};
