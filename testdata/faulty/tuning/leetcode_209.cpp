static const auto fast = []() { ios_base::sync_with_stdio(false); cin.tie(nullptr); return 0; }();

class Solution {
    int n;
    vector<vector<int>> adj;

    int target(vector<vector<int>>& b, int id) {
        int y = id / n, x = id % n;
        int v = b[n - 1 - y][y & 1 ? n - 1 - x : x];
        return v < 0 ? id : v - 1;
    }

public:
    // bidirectional, same idea as word ladder
    int snakesAndLadders(vector<vector<int>>& board) {
        n = board.size();
        const int V = n * n;
        adj.assign(V, {});
        for (int u = 0; u < V; ++u)
            for (int v = u + 1; v < V && v <= u + 6; ++v)
                adj[u].push_back(target(board, v));

        unordered_set<int> head{0}, tail{V - 1}, gone{0, V - 1};
        for (int len = 1; !head.empty() && !tail.empty(); ++len) {
            if (head.size() > tail.size()) swap(head, tail);
            unordered_set<int> grown;
            for (int u : head) {
                for (int v : adj[u]) {
                    if (tail.count(v)) return len;
                    if (gone.insert(v).second) grown.insert(v);
                }
            }
            head = move(grown);
        }
        return -1;
    }
};
