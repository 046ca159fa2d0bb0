#include <bits/stdc++.h>

using namespace std;

int g[101][101];

int minDistance(int dist[], bool sptSet[])
{
    int min = INT_MAX, min_index = -1;
    for (int v = 1; v <= 100; v++)
        if (sptSet[v] == false && dist[v] < min)
            min = dist[v], min_index = v;
    return min_index;
}

// Complete the quickestWayUp function below.
int quickestWayUp(vector<vector<int>> ladders, vector<vector<int>> snakes) {
    for (int i = 1; i <= 100; i++)
        for (int j = 1; j <= 100; j++)
            g[i][j] = (j > i && j - i <= 6) ? 1 : -1;

    for (int i = 0; i < ladders.size(); i++)
        g[ladders[i][0]][ladders[i][1]] = 0;
    for (int i = 0; i < snakes.size(); i++)
        g[snakes[i][0]][snakes[i][1]] = 0;

    int dist[101];
    bool sptSet[101];
    for (int i = 1; i <= 100; i++)
        dist[i] = INT_MAX, sptSet[i] = false;
    dist[1] = 0;

    for (int count = 0; count < 100; count++) {
        int u = minDistance(dist, sptSet);
        if (u == -1) break;
        sptSet[u] = true;
        for (int v = 1; v <= 100; v++)
            if (!sptSet[v] && g[u][v] != -1 && dist[u] + g[u][v] < dist[v])
                dist[v] = dist[u] + g[u][v];
    }
    if (dist[100] == INT_MAX) return -1;
    return dist[100];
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
