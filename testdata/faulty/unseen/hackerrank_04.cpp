#include <bits/stdc++.h>

using namespace std;

int rollsBetween(int a, int b) {
    return ceil((b - a) / 6.0);
}

int climb(int pos, vector<vector<int>> &ladders) {
    int best = rollsBetween(pos, 100);
    for (int i = 0; i < ladders.size(); i++) {
        if (ladders[i][0] > pos) {
            int viaLadder = rollsBetween(pos, ladders[i][0]) + climb(ladders[i][1], ladders);
            if (viaLadder < best) best = viaLadder;
        }
    }
    return best;
}

// Complete the quickestWayUp function below.
int quickestWayUp(vector<vector<int>> ladders, vector<vector<int>> snakes) {
    sort(ladders.begin(), ladders.end());
    return climb(1, ladders);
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
