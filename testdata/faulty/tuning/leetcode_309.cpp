class Solution {
public:
    int ans = 1e9;
    int N;
    unordered_map<int, int> mp;
    int seenAt[401];

    void f(int cur, int moves) {
        if (moves > N) return;
        if (cur == N * N) {
            ans = min(ans, moves);
            return;
        }
        if (seenAt[cur] <= moves) return;
        seenAt[cur] = moves;
        for (int i = min(cur + 6, N * N); i > cur; i--) {
            if (mp.count(i)) {
                if (mp[i] > cur) f(mp[i], moves + 1);
            }
            else f(i, moves + 1);
        }
    }

    int snakesAndLadders(vector<vector<int>>& b) {
        N = b.size();
        int c = 0, dir = 0;
        for (int i = N - 1; i >= 0; i--, dir ^= 1) {
            for (int j = 0; j < N; j++) {
                c++;
                int x = dir ? b[i][N - j - 1] : b[i][j];
                if (x != -1) mp[c] = x;
            }
        }
        for (int i = 0; i < 401; i++) seenAt[i] = 1e9;
        f(1, 0);
        // cout<<ans<<endl;
        if (ans == 1e9) return -1;
        return ans;
    }
};
