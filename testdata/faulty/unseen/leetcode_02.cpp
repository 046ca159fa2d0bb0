class Solution {
public:
    int N;
    vector<int> flat;
    int dp[405];
    bool onPath[405];

    int solve(int pos){
        if(pos == N) return 0;
        if(onPath[pos]) return 1e8;
        if(dp[pos] != -1) return dp[pos];

        onPath[pos] = true;
        int mini = 1e8;
        for(int k = 1; k <= 6 && pos + k <= N; k++){
            int nxt = flat[pos+k] == -1 ? pos+k : flat[pos+k];
            mini = min(mini, 1 + solve(nxt));
        }
        onPath[pos] = false;
        return dp[pos] = mini;
    }

    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size();
        N = n*n;
        flat.assign(1, -1);
        reverse(board.begin(), board.end());
        for(int i = 0; i < n; i++){
            if(i & 1) reverse(board[i].begin(), board[i].end());
            for(auto it : board[i]) flat.push_back(it);
        }
        memset(dp, -1, sizeof(dp));
        memset(onPath, 0, sizeof(onPath));
        int ans = solve(1);
        // cout<<ans<<endl;
        if(ans >= 1e8) return -1;
        return ans;
    }
};
