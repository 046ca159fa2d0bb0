#include <bits/stdc++.h>

using namespace std;

int quickestWayUp(vector<vector<int>> ladders, vector<vector<int>> snakes) {
    unordered_map<int, int> mp;
    for (auto &l : ladders) mp[l[0]] = l[1];
    for (auto &s : snakes) mp[s[0]] = s[1];

    vector<int> moves(101, -1);
    stack<int> pending;
    pending.push(1);
    moves[1] = 0;
    while (!pending.empty()) {
        int cur = pending.top();
        pending.pop();
        for (int die = 1; die <= 6; die++) {
            int nb = cur + die;
            if (mp.find(nb) != mp.end()) nb = mp[nb];
            if (nb <= 100 && moves[nb] == -1) {
                moves[nb] = moves[cur] + 1;
                pending.push(nb);
            }
        }
    }
    return moves[100];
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
