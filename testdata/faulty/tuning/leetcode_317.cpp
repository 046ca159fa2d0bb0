class Solution {
public:
    int n;
    int steps[21][21];

    pair<int,int> getCell(int num){
        int r = n - 1 - (num-1)/n;
        int c = (num-1)%n;
        if((n-1-r)&1) c = n-1-c;
        return {r,c};
    }

    void solve(vector<vector<int>>& board, int r, int c, int cnt){
        if(cnt >= steps[r][c]) return;
        steps[r][c] = cnt;

        int dir = ((n-1-r)&1) ? -1 : 1;
        for(int dice = 1; dice <= 6; dice++){
            if(c+dir < 0 || c+dir >= n){
                r--;   // go up
            }
            else c += dir;
            if(r < 0) return;

            if(board[r][c] == -1) solve(board, r, c, cnt+1);
            else{
                auto [x,y] = getCell(board[r][c]);
                solve(board, x, y, cnt+1);
            }
        }
    }

    int snakesAndLadders(vector<vector<int>>& board) {
        n = board.size();
        for(auto &row : steps) for(int &x : row) x = 1000;
        solve(board, n-1, 0, 0);
        auto [x,y] = getCell(n*n);
        return steps[x][y] == 1000 ? -1 : steps[x][y];
    }
};
