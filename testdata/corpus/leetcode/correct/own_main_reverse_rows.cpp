#include <bits/stdc++.h>
using namespace std;

class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& b) {
        int n = b.size();
        reverse(b.begin(), b.end());
        for (int i = 1; i < n; i += 2) reverse(b[i].begin(), b[i].end());
        deque<pair<int, int>> q{{0, 0}};
        while (!q.empty()) {
            auto [p, steps] = q.front();
            q.pop_front();
            if (p == n * n - 1) return steps;
            for (int x = p + 1; x <= p + 6 && x < n * n; ++x) {
                int& cell = b[x / n][x % n];
                if (cell == 0) continue;  // already rolled onto
                q.emplace_back(cell > 0 ? cell - 1 : x, steps + 1);
                cell = 0;
            }
        }
        return -1;
    }
};

int main() {
    vector<vector<int>> board = {{-1, -1}, {-1, 3}};
    Solution s;
    cout << s.snakesAndLadders(board) << endl;
    return 0;
}
