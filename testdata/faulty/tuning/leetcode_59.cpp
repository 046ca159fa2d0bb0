#include <queue>
#include <tuple>
#include <vector>
using namespace std;

class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size();
        int endCol = n % 2 ? n - 1 : 0;
        vector<vector<bool>> vis(n, vector<bool>(n));
        queue<tuple<int,int,int>> q;
        q.emplace(n - 1, 0, 0);
        vis[n-1][0] = true;
        while(!q.empty()){
            auto [r, c, steps] = q.front(); q.pop();
            if(r == 0 && c == endCol) return steps;
            int dir = (n - 1 - r) % 2 ? -1 : 1;
            for(int k = 0; k < 6; k++){
                if(c + dir < 0 || c + dir >= n) r--;   // go up one row
                else c += dir;
                if(r < 0) break;
                int nr = r, nc = c;
                if(board[r][c] != -1){
                    int z = board[r][c] - 1;
                    nr = n - 1 - z / n;
                    nc = (z / n) % 2 ? n - 1 - z % n : z % n;
                }
                if(!vis[nr][nc]){
                    vis[nr][nc] = true;
                    q.emplace(nr, nc, steps + 1);
                }
            }
        }
        return -1;
    }
};
