#include <vector>
#include <unordered_map>
using namespace std;

class Solution {
    vector<int> path;
    unordered_map<int, bool> memo;

    bool canFinish(int pos, int left) {
        if (pos == (int)path.size()) return true;
        if (left == 0) return false;
        if (memo.count(pos)) return memo[pos];
        bool ok = false;
        for (int k = 1; k <= 6 && pos + k <= (int)path.size() && !ok; k++) {
            int cell = path[pos + k - 1];
            ok = canFinish(cell == -1 ? pos + k : cell, left - 1);
        }
        return memo[pos] = ok;
    }

public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size();
        path.clear();
        bool rightward = true;
        for (int i = n - 1; i >= 0; i--, rightward = !rightward)
            for (int j = 0; j < n; j++)
                path.push_back(board[i][rightward ? j : n - 1 - j]);

        // binary search on the number of rolls
        int lo = 1, hi = n * n, res = -1;
        while (lo <= hi) {
            int mid = (lo + hi) / 2;
            memo.clear();
            if (canFinish(1, mid)) res = mid, hi = mid - 1;
            else lo = mid + 1;
        }
        return res;
    }
};
