#include <iostream>
#include <vector>
#include <climits>
using namespace std;

struct Edge {
    int from, to, w;
};

int main() {
    int tc;
    cin >> tc;
    while (tc--) {
        vector<Edge> edges;
        vector<bool> special(101, false);
        for (int part = 0; part < 2; part++) {
            int cnt;
            cin >> cnt;
            while (cnt--) {
                int a, b;
                cin >> a >> b;
                special[a] = true;
                edges.push_back({a, b, 0});
            }
        }
        for (int i = 1; i < 100; i++) {
            if (special[i]) continue;
            for (int j = 1; j <= 6 && i + j <= 100; j++)
                edges.push_back({i, i + j, 1});
        }

        // bellman ford
        vector<int> dist(101, INT_MAX);
        dist[1] = 0;
        for (int it = 0; it < 99; it++) {
            for (const Edge &e : edges) {
                int cand = dist[e.from] + e.w;
                if (cand < dist[e.to])
                    dist[e.to] = cand;
            }
        }
        cout << (dist[100] == INT_MAX ? -1 : dist[100]) << endl;
    }
    return 0;
}
