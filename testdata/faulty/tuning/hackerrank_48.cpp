#include <bits/stdc++.h>

using namespace std;

/*
 * Complete the 'quickestWayUp' function below.
 *
 * The function is expected to return an INTEGER.
 * The function accepts following parameters:
 *  1. 2D_INTEGER_ARRAY ladders
 *  2. 2D_INTEGER_ARRAY snakes
 */

int quickestWayUp(vector<vector<int>> ladders, vector<vector<int>> snakes) {
    map<int, int> warp;
    for (auto &l : ladders) warp[l[0]] = l[1];
    for (auto &s : snakes) warp[s[0]] = s[1];

    vector<int> steps(101, -1);
    priority_queue<pair<int, int>> pq;
    pq.push(make_pair(0, 1));

    while (!pq.empty()) {
        int cost = pq.top().first;
        int node = pq.top().second;
        pq.pop();
        if (steps[node] != -1) continue;
        steps[node] = cost;

        for (int r = 1; r <= 6; r++) {
            int v = node + r;
            if (v > 100) break;
            if (warp.count(v)) v = warp[v];
            if (steps[v] == -1) pq.push(make_pair(cost + 1, v));
        }
    }
    return steps[100];
}

int main()
{
    ofstream fout(getenv("OUTPUT_PATH"));

    int t;
    cin >> t;

    for (int t_itr = 0; t_itr < t; t_itr++) {
        int n;
        cin >> n;
        vector<vector<int>> ladders(n, vector<int>(2));
        for (int i = 0; i < n; i++) {
            cin >> ladders[i][0] >> ladders[i][1];
        }

        int m;
        cin >> m;
        vector<vector<int>> snakes(m, vector<int>(2));
        for (int i = 0; i < m; i++) {
            cin >> snakes[i][0] >> snakes[i][1];
        }

        int result = quickestWayUp(ladders, snakes);

        fout << result << "\n";
    }

    fout.close();

    return 0;
}
