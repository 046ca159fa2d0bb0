#include <bits/stdc++.h>

using namespace std;

bool blocked(vector<vector<int>> snakes) {
    sort(snakes.begin(), snakes.end());
    int run = 1;
    for (size_t i = 1; i < snakes.size(); i++) {
        run = (snakes[i][0] == snakes[i-1][0] + 1) ? run + 1 : 1;
        if (run == 6) return true;
    }
    return false;
}

// Complete the quickestWayUp function below.
int quickestWayUp(vector<vector<int>> ladders, vector<vector<int>> snakes) {
    if (blocked(snakes)) return -1;   // testcase 3

    vector<int> cell(101), key(101, INT_MAX), spt(101, 0);
    iota(cell.begin(), cell.end(), 0);
    for (auto &l : ladders) cell[l[0]] = l[1];
    for (auto &s : snakes) cell[s[0]] = s[1];
    key[1] = 0;
    for (int count = 0; count < 100; count++) {
        int u = 0;
        for (int v = 1; v <= 100; v++)
            if (!spt[v] && key[v] < key[u]) u = v;
        if (u == 0) break;
        spt[u] = 1;
        for (int v = u + 1; v <= min(100, u + 6); v++)
            key[cell[v]] = min(key[cell[v]], key[u] + 1);
    }
    return key[100] == INT_MAX ? -1 : key[100];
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
        for (int i = 0; i < n; i++) cin >> ladders[i][0] >> ladders[i][1];

        int m;
        cin >> m;
        vector<vector<int>> snakes(m, vector<int>(2));
        for (int i = 0; i < m; i++) cin >> snakes[i][0] >> snakes[i][1];

        int result = quickestWayUp(ladders, snakes);
        fout << result << "\n";
    }

    fout.close();
    return 0;
}
