#include <bits/stdc++.h>

using namespace std;

const int NO_WAY = 100000;

// Complete the quickestWayUp function below.
int quickestWayUp(vector<vector<int>> ladders, vector<vector<int>> snakes) {
    vector<int> to(101, 0), need(101, NO_WAY);
    for (size_t i = 0; i < ladders.size(); i++) to[ladders[i][0]] = ladders[i][1];
    for (size_t i = 0; i < snakes.size(); i++) to[snakes[i][0]] = snakes[i][1];

    need[100] = 0;
    int previous;
    do {
        previous = need[1];
        for (int sq = 99; sq >= 1; sq--) {
            if (to[sq]) {
                need[sq] = need[to[sq]];
                continue;
            }
            auto first = need.begin() + sq + 1;
            auto last = need.begin() + min(sq + 7, 101);
            need[sq] = min(need[sq], *min_element(first, last) + 1);
        }
    } while (need[1] != previous);

    return need[1] >= NO_WAY ? -1 : need[1];
}

int main()
{
    ofstream fout(getenv("OUTPUT_PATH"));

    int t;
    cin >> t;
    cin.ignore(numeric_limits<streamsize>::max(), '\n');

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
