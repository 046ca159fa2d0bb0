class Solution {
public:
    int n;
    vector<int> moves;

    int zig(int x) {
        int r = x / n, c = x % n;
        if (r % 2) c = n - 1 - c;
        return r * n + c;
    }

    void flood(vector<vector<int>>& b, int at) {
        for (int k = 6; k >= 1; --k) {
            int to = at + k;
            if (to >= n * n) continue;
            int z = zig(to);
            int val = b[n - 1 - z / n][z % n];
            if (val != -1) to = zig(val - 1);
            if (moves[at] + 1 < moves[to]) {
                moves[to] = moves[at] + 1;
                flood(b, to);
            }
        }
    }

    int snakesAndLadders(vector<vector<int>>& board) {
        n = board.size();
        moves.assign(n * n, 1e6);
        moves[0] = 0;
        flood(board, 0);
        // for(auto x:moves) cout<<x<<" ";
        return moves.back() >= 1e6 ? -1 : moves.back();
    }
};
