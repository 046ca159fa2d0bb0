#include <bits/stdc++.h>
using namespace std;

class Solution {
    struct Info {
        int jump = -1;
        int toGoal = INT_MAX;
        bool snake = false;
    };

public:
    int snakesAndLadders(vector<vector<int>>& board) {
        const int n = board.size();
        const int last = n * n - 1; // zero based from here on
        vector<Info> a(n * n);

        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                int level = n - 1 - i;
                int idx = level * n + ((level & 1) ? n - 1 - j : j);
                if (board[i][j] > 0) {
                    a[idx].jump = board[i][j] - 1;
                    a[idx].snake = a[idx].jump < idx;
                }
            }
        }

        int streak = 0;
        for (int i = 0; i <= last; i++) {
            if (a[i].snake) streak++;
            else streak = 0;
            if (streak == 6) {
                return -1;
            }
        }

        a[last].toGoal = 0;
        bool again;
        do {
            again = false;
            for (int i = last - 1; i >= 0; i--) {
                int best = INT_MAX;
                for (int j = i + 1; j <= min(last, i + 6); j++) {
                    if (a[j].jump == -1) best = min(best, a[j].toGoal);
                    else best = min(best, a[a[j].jump].toGoal);
                }
                if (best == INT_MAX) continue;
                if (best + 1 < a[i].toGoal) {
                    a[i].toGoal = best + 1;
                    again = true;
                }
            }
            // for (auto &x : a) cout << x.toGoal << ' ';
            // cout << endl;
        } while (again);

        return a[0].toGoal == INT_MAX ? -1 : a[0].toGoal;
    }
};
