class Solution {
    pair<int,int> getPos(int num, int n){
        int r = (num-1)/n, c = (num-1)%n;
        if(r&1) c = n-1-c;
        return {n-1-r, c};
    }
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size();
        vector<vector<int>> vis(n, vector<int>(n, 0));
        queue<pair<int,int>> q;
        q.push({1, 0});
        vis[n-1][0] = 1;

        while(!q.empty()){
            auto [node, moves] = q.front();
            q.pop();
            if(node == n*n) return moves;

            for(int i=1; i<=6; i++){
                if(node+i > n*n) break;
                auto [r, c] = getPos(node+i, n);
                if(board[r][c] != -1){
                    q.push({board[r][c], moves+1});
                }
                else if(!vis[r][c]){
                    vis[r][c] = 1;
                    q.push({node+i, moves+1});
                }
            }
        }
        return -1;
    }
};
