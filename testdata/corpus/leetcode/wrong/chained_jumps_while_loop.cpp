// bug: It keeps following jumps until it reaches a plain square, which chains them and loops forever on a cycle of jumps.
// true: jump-into-jump never-ends unreachable too-low too-high no-route chains-jumps slip:20
class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        vector<int> a{-1};
        int n = board.size();
        for (int i = n - 1; i >= 0; i--) {
            if ((n - i) % 2) a.insert(a.end(), board[i].begin(), board[i].end());
            else a.insert(a.end(), board[i].rbegin(), board[i].rend());
        }
        vector<int> d(n * n + 1, -1);
        queue<int> q({1});
        d[1] = 0;
        while (q.size()) {
            int u = q.front();
            q.pop();
            for (int i = 1; i <= 6 && u + i <= n * n; i++) {
                int v = u + i;
                while (a.at(v) != -1) v = a[v];
                if (d[v] == -1) d[v] = d[u] + 1, q.push(v);
            }
        }
        return d.back();
    }
};
