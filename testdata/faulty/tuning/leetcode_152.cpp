class Solution {
    int ans = INT_MAX;
    int N;
    vector<int> mn;

    pair<int,int> getCord(int x){
        int r = N-1-(x-1)/N;
        int c = (x-1)%N;
        if((N-1-r)%2) c = N-1-c;
        return {r,c};
    }
    void solve(vector<vector<int>>& board, int pos, int cnt){
        if(cnt >= ans) return;
        if(pos == N*N){
            ans = cnt;
            return;
        }
        if(cnt > mn[pos]) return;
        mn[pos] = cnt;
        for(int k=1;k<=6;k++){
            if(pos+k > N*N) break;
            pair<int,int> p = getCord(pos+k);
            int x = board[p.first][p.second];
            // cout<<pos<<" "<<x<<endl;
            if(x == -1) solve(board,pos+k,cnt+1);
            else solve(board,x,cnt+1);
        }
    }
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        N = board.size();
        mn.assign(N*N+1, INT_MAX);
        solve(board,1,0);
        if(ans == INT_MAX) return -1;
        return ans;
    }
};
