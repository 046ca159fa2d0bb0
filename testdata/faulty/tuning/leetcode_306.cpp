class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size();
        vector<int> arr;
        arr.push_back(0);
        bool flag = true;
        for (int i = n - 1; i >= 0; i--) {
            vector<int> temp = board[i];
            if (!flag) reverse(temp.begin(), temp.end());
            for (auto it : temp) arr.push_back(it);
            flag = !flag;
        }
        vector<int> vis(n * n + 1, 0);
        queue<int> q;
        q.push(1);
        vis[1] = 1;
        int steps = 0;
        while (!q.empty()) {
            int sz = q.size();
            while (sz--) {
                int node = q.front();
                q.pop();
                if (node == n * n) return steps;
                for (int k = 1; k <= 6; k++) {
                    if (node + k > n * n) break;
                    if (vis[node + k]) continue;
                    vis[node + k] = 1;
                    if (arr[node + k] != -1) {
                        vis[arr[node + k]] = 1;
                        q.push(arr[node + k]);
                    } else {
                        q.push(node + k);
                    }
                }
            }
            steps++;
        }
        return -1;
    }
};
