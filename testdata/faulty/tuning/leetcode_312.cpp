class Solution {
public:
    typedef unsigned char u8;

    int valueAt(vector<vector<int>>& b, int sq) {
        int n = b.size();
        int r = (sq - 1) / n, c = (sq - 1) % n;
        return b[n - 1 - r][r & 1 ? n - 1 - c : c];
    }

    int snakesAndLadders(vector<vector<int>>& board) {
        const int last = board.size() * board.size();
        u8 buf[2][401];
        int len[2] = {1, 0};
        bitset<401> seen;
        buf[0][0] = 1;
        seen[1] = 1;

        for (int turn = 0; len[turn & 1]; turn++) {
            int a = turn & 1, b = a ^ 1;
            len[b] = 0;
            for (int i = 0; i < len[a]; i++) {
                int sq = buf[a][i];
                if (last - sq <= 6) return turn + 1;
                for (int d = 1; d <= 6; d++) {
                    int v = valueAt(board, sq + d);
                    if (v < 0) v = sq + d;
                    if (seen[v]) continue;
                    seen[v] = 1;
                    buf[b][len[b]++] = v;
                }
            }
        }
        return -1;
    }
};
