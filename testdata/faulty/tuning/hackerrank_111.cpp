#include <bits/stdc++.h>

using namespace std;

#define V 101

int minDistance(vector<int> &dist, vector<bool> &sptSet)
{
    int mn = INT_MAX, min_index = -1;
    for (int v = 1; v < V; v++)
        if (!sptSet[v] && dist[v] < mn)
            mn = dist[v], min_index = v;
    return min_index;
}

// Complete the quickestWayUp function below.
int quickestWayUp(vector<vector<int>> ladders, vector<vector<int>> snakes) {
    vector<int> cell(V);
    iota(cell.begin(), cell.end(), 0);
    for (auto l : ladders) cell[l[0]] = l[1];
    for (auto s : snakes) cell[s[0]] = s[1];

    vector<vector<int>> graph(V, vector<int>(V, 0));
    for (int i = 1; i < V; i++)
        for (int j = i + 1; j <= i + 6 && j < V; j++)
            graph[i][cell[j]] = 1;

    vector<int> dist(V, INT_MAX);
    vector<bool> sptSet(V, false);
    dist[1] = 0;
    for (int count = 0; count < V - 1; count++) {
        int u = minDistance(dist, sptSet);
        if (u == -1) break;
        sptSet[u] = true;
        for (int v = 1; v < V; v++)
            if (!sptSet[v] && graph[u][v] && dist[u] + graph[u][v] < dist[v])
                dist[v] = dist[u] + graph[u][v];
    }
    // printSolution(dist);
    return dist[100];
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
        cin.ignore(numeric_limits<streamsize>::max(), '\n');

        vector<vector<int>> ladders(n);
        for (int i = 0; i < n; i++) {
            ladders[i].resize(2);

            for (int j = 0; j < 2; j++) {
                cin >> ladders[i][j];
            }

            cin.ignore(numeric_limits<streamsize>::max(), '\n');
        }

        int m;
        cin >> m;
        cin.ignore(numeric_limits<streamsize>::max(), '\n');

        vector<vector<int>> snakes(m);
        for (int i = 0; i < m; i++) {
            snakes[i].resize(2);

            for (int j = 0; j < 2; j++) {
                cin >> snakes[i][j];
            }

            cin.ignore(numeric_limits<streamsize>::max(), '\n');
        }

        int result = quickestWayUp(ladders, snakes);

        fout << result << "\n";
    }

    fout.close();

    return 0;
}
