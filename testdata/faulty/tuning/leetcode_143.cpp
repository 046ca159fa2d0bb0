#include <vector>
#include <algorithm>
using namespace std;

class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size();
        reverse(board.begin(), board.end());
        vector<int> line;
        for (int i = 0; i < n; i++) {
            if (i & 1) reverse(board[i].begin(), board[i].end());
            for (int j = 0; j < n; i++) {
                line.push_back(board[i][j]);
            }
        }

        int sz = n * n;
        vector<int> f(sz, sz + 1);
        f[0] = 0;
        for (int p = 0; p < sz; p++) {
            for (int x = p + 1; x < sz && x <= p + 6; x++) {
                int y = line[x] < 0 ? x : line[x] - 1;
                f[y] = min(f[y], f[p] + 1);
            }
        }
        return f.back() > sz ? -1 : f.back();
    }
};
