#include <bits/stdc++.h>
using namespace std;

int quickestWayUp(vector<vector<int>> ladders, vector<vector<int>> snakes) {
    vector<int> to(101), dist(101, -1);
    iota(to.begin(), to.end(), 0);
    for (auto& l : ladders) to[l[0]] = l[1];
    for (auto& s : snakes) to[s[0]] = s[1];
    queue<int> q({1});
    for (dist[1] = 0; !q.empty(); q.pop())
        for (int u = q.front(), v = u + 1; v <= min(100, u + 6); v++)
            if (dist[to[v]] < 0) {
                dist[to[v]] = dist[u] + 1;
                q.push(to[v]);
            }
    return dist[100];
}

vector<vector<int>> readPairs() {
    string line;
    getline(cin, line);
    vector<vector<int>> rows(stoi(line), vector<int>(2));
    for (auto& row : rows) {
        getline(cin, line);
        istringstream(line) >> row[0] >> row[1];
    }
    return rows;
}

int main() {
    ofstream fout(getenv("OUTPUT_PATH"));
    string t_temp;
    getline(cin, t_temp);
    for (int t_itr = 0; t_itr < stoi(t_temp); t_itr++) {
        auto ladders = readPairs();
        auto snakes = readPairs();
        fout << quickestWayUp(ladders, snakes) << "\n";
    }
    fout.close();
    return 0;
}
