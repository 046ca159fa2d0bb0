class Solution {
    pair<int, int> findCoordinates(int num, int n) {
        int fromBottom = (num - 1) / n;
        int offset = (num - 1) % n;
        if (fromBottom % 2 == 0) {
            return {n - 1 - fromBottom, offset};
        }
        return {n - 1 - fromBottom, n - 1 - offset};
    }

public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size();
        // {moves, node}
        priority_queue<pair<int, int>> pq;
        vector<int> distTo(n * n + 1, INT_MAX);
        distTo[1] = 0;
        pq.push({0, 1});

        while (!pq.empty()) {
            auto [moves, node] = pq.top();
            pq.pop();
            if (node == n * n) return moves;

            for (int face = 1; face <= 6; face++) {
                int adjNode = node + face;
                if (adjNode > n * n) break;
                auto [row, col] = findCoordinates(adjNode, n);
                if (board[row][col] != -1) adjNode = board[row][col];
                if (moves + 1 < distTo[adjNode]) {
                    distTo[adjNode] = moves + 1;
                    pq.push({moves + 1, adjNode});
                }
            }
        }
        return -1;
    }
};
// TC: O(n^2 log n)
// SC: O(n^2)
