#include <bits/stdc++.h>

using namespace std;

int quickestWayUp(vector<vector<int>> ladders, vector<vector<int>> snakes) {
    map<int, int> warp;
    for (auto &l : ladders) warp[l[0]] = l[1];
    for (auto &s : snakes) warp[s[0]] = s[1];

    // 0-1 bfs
    vector<int> lvl(101, 500);
    deque<int> dq{1};
    lvl[1] = 0;
    while (dq.size()) {
        int x = dq.front();
        dq.pop_front();
        if (warp.count(x)) {
            int y = warp[x];
            if (lvl[x] < lvl[y]) {
                lvl[y] = lvl[x];
                dq.push_front(y);
            }
        }
        for (int y = x + 1; y <= min(100, x + 6); y++) {
            if (lvl[x] + 1 < lvl[y]) {
                lvl[y] = lvl[x] + 1;
                dq.push_back(y);
            }
        }
    }
    return lvl[100] == 500 ? -1 : lvl[100];
}

int main()
{
    ofstream fout(getenv("OUTPUT_PATH"));

    int t;
    cin >> t;
    for (int t_itr = 0; t_itr < t; t_itr++) {
        int n, m;
        cin >> n;
        vector<vector<int>> ladders(n, vector<int>(2));
        for (int i = 0; i < n; i++) cin >> ladders[i][0] >> ladders[i][1];
        cin >> m;
        vector<vector<int>> snakes(m, vector<int>(2));
        for (int i = 0; i < m; i++) cin >> snakes[i][0] >> snakes[i][1];

        int result = quickestWayUp(ladders, snakes);
        fout << result << "\n";
    }

    fout.close();
    return 0;
}
