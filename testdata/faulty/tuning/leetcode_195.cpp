class Solution {
    struct queueEntry {
        int v;
        int dist;
    };

    int getMinDiceThrows(vector<int>& move, int N) {
        vector<bool> visited(N, false);
        queue<queueEntry> q;
        visited[0] = true;
        queueEntry s = {0, 0};
        q.push(s);

        queueEntry qe;
        while (!q.empty()) {
            qe = q.front();
            int v = qe.v;
            if (v == N - 1)
                break;
            q.pop();
            for (int j = v + 1; j <= (v + 6) && j < N; ++j) {
                if (!visited[j]) {
                    queueEntry a;
                    a.dist = qe.dist + 1;
                    visited[j] = true;
                    a.v = move[j] != -1 ? move[j] : j;
                    q.push(a);
                }
            }
        }
        return qe.dist;
    }

public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size();
        vector<int> move;
        for (int i = 0; i < n; i++) {
            vector<int> row = board[n - 1 - i];
            if (i & 1) reverse(row.begin(), row.end());
            for (int x : row) move.push_back(x == -1 ? -1 : x - 1);
        }
        return getMinDiceThrows(move, n * n);
    }
};
