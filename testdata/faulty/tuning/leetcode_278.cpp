class Solution {
    int n, res;
    bool vis[410];

    int cell(vector<vector<int>>& b, int p)
    {
        int r = p / n, c = p % n;
        if(r % 2 == 1) c = n - c - 1;
        return b[n - r - 1][c];
    }

    void helper(vector<vector<int>>& b, int p, int moves)
    {
        if(p >= n * n - 1)
        {
            res = min(res, moves);
            return;
        }
        if(vis[p]) return;
        vis[p] = true;

        for(int dice = 6; dice > 0; dice--)
        {
            if(p + dice >= n * n) continue;
            int val = cell(b, p + dice);
            if(val != -1) helper(b, val, moves + 1);
            else helper(b, p + dice, moves + 1);
        }
    }

public:
    int snakesAndLadders(vector<vector<int>>& board) {
        n = board.size();
        res = INT_MAX;
        memset(vis, 0, sizeof(vis));
        helper(board, 0, 0);
        return res == INT_MAX ? -1 : res;
    }
};
