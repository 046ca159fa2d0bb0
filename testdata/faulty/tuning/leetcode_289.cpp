class Solution {
public:
    pair<int,int> getCoord(int s, int n)
    {
        int r = (s-1)/n;
        int c = (s-1)%n;
        if(r%2 == 1) c = n-1-c;
        return {n-1-r, c};
    }

    int snakesAndLadders(vector<vector<int>>& board)
    {
        int n = board.size();
        queue<int> q;
        q.push(1);
        board[n-1][0] = 0;
        int level = 0;
        while(!q.empty())
        {
            int sz = q.size();
            while(sz--)
            {
                int x = q.front();
                q.pop();
                if(x == n*n) return level;
                for(int y = x+1; y <= min(x+6, n*n); y++)
                {
                    auto [r, c] = getCoord(y, n);
                    int dest = board[r][c] > 0 ? board[r][c] : y;
                    auto [dr, dc] = getCoord(dest, n);
                    if(board[dr][dc] == 0) continue;
                    board[dr][dc] = 0;
                    q.push(dest);
                }
            }
            level++;
        }
        return -1;
    }
};
