#include <climits>
#include <iostream>
#include <vector>
using namespace std;
#define V 101

int minDistance(vector<int>& dist, vector<bool>& sptSet) {
    int mn = INT_MAX, idx = 0;
    for (int v = 1; v < V; v++)
        if (!sptSet[v] && dist[v] <= mn) {
            mn = dist[v];
            idx = v;
        }
    return idx;
}

int main() {
    int T;
    cin >> T;
    while (T--) {
        vector<int> cell(V);
        for (int i = 0; i < V; i++) cell[i] = i;
        int n, s, e;
        cin >> n;
        while (n--) { cin >> s >> e; cell[s] = e; }
        cin >> n;
        while (n--) { cin >> s >> e; cell[s] = e; }

        vector<int> dist(V, INT_MAX);
        vector<bool> sptSet(V, false);
        dist[1] = 0;
        for (int count = 1; count < V; count++) {
            int u = minDistance(dist, sptSet);
            sptSet[u] = true;
            for (int k = 1; k <= 6 && u + k < V; k++) {
                int w = cell[u + k];
                int alt = dist[u] + 1;
                if (alt < dist[w]) dist[w] = alt;
            }
        }
        if (dist[100] == INT_MAX) cout << -1 << endl;
        else cout << dist[100] << endl;
    }
    return 0;
}
