#include <bits/stdc++.h>
using namespace std;

class Solution {
public:
    int n, target;
    vector<int> line;
    unordered_map<int, int> fewest;

    void flatten(vector<vector<int>>& board) {
        line.clear();
        line.push_back(-1); // labels start from 1
        bool flip = false;
        for (int i = n - 1; i >= 0; i--) {
            vector<int> row = board[i];
            if (flip) reverse(row.begin(), row.end());
            line.insert(line.end(), row.begin(), row.end());
            flip = !flip;
        }
    }

    int resolve(int sq) {
        set<int> passed;
        while (line[sq] != -1 && !passed.count(sq)) {
            passed.insert(sq);
            sq = line[sq];
        }
        return sq;
    }

    int snakesAndLadders(vector<vector<int>>& board) {
        n = board.size();
        target = n * n;
        flatten(board);
        fewest.clear();

        // (moves, square), smallest first
        set<pair<int, int>> pending;
        pending.insert({0, 1});
        fewest[1] = 0;
        while (!pending.empty()) {
            pair<int, int> top = *pending.begin();
            pending.erase(pending.begin());
            int moves = top.first, sq = top.second;
            // cout << sq << ":" << moves << " ";
            for (int k = 1; k <= 6; k++) {
                if (sq + k > target) break;
                int dest = resolve(sq + k);
                if (fewest.find(dest) == fewest.end()) {
                    fewest[dest] = moves + 1;
                    pending.insert({moves + 1, dest});
                } else if (fewest[dest] > moves + 1) {
                    pending.erase({fewest[dest], dest});
                    fewest[dest] = moves + 1;
                    pending.insert({moves + 1, dest});
                }
            }
        }
        if (fewest.find(target) == fewest.end()) return -1;
        return fewest[target];
    }
};
