#include <iostream>
#include <set>
#include <vector>
using namespace std;

const int INF = 1000000;
vector<int> adj[101];

int shortest() {
    vector<int> d(101, INF);
    set<pair<int, int>> open;
    d[1] = 0;
    open.insert({0, 1});
    while (!open.empty()) {
        int u = open.begin()->second;
        open.erase(open.begin());
        for (int v : adj[u]) {
            if (d[v] <= d[u] + 1) continue;
            d[v] = d[u] + 1;
            open.insert({d[v], v});
        }
    }
    return d[100];
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        vector<int> go(101, 0);
        for (int part = 0; part < 2; part++) {
            int k, a, b;
            cin >> k;
            while (k--) { cin >> a >> b; go[a] = b; }
        }
        for (int u = 1; u < 100; u++) {
            for (int v = u + 1; v <= u + 6 && v <= 100; v++)
                adj[u].push_back(go[v] ? go[v] : v);
        }
        cout << shortest() << endl;
    }
}
