#include <queue>
#include <vector>
using namespace std;

class Solution {
public:
    int& at(vector<vector<int>>& board, int id) {
        int n = board.size();
        int r = (id - 1) / n, c = (id - 1) % n;
        if (r % 2) c = n - 1 - c;
        return board[n - 1 - r][c];
    }

    int snakesAndLadders(vector<vector<int>>& board) {
        int target = board.size() * board.size();
        queue<int> q;
        q.push(1);
        at(board, 1) = 0;
        for (int steps = 0; !q.empty(); steps++) {
            for (int sz = q.size(); sz > 0; sz--) {
                int cur = q.front();
                q.pop();
                if (cur == target) return steps;
                for (int id = cur + 1; id <= cur + 6 && id <= target; id++) {
                    int val = at(board, id);
                    int dest = val > 0 ? val : id;
                    if (at(board, dest) == 0) continue;
                    at(board, dest) = 0;
                    q.push(dest);
                }
            }
        }
        return -1;
    }
};
