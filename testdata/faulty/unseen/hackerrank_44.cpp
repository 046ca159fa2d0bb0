#include <cmath>
#include <cstdio>
#include <climits>
#include <vector>
#include <map>
#include <iostream>
#include <algorithm>
using namespace std;

struct edge { int src, dest, wt; };

void printEdges(vector<edge> &E) {
    for (auto &e : E) cerr << e.src << "->" << e.dest << "\n";
}

int main() {
    int T;
    cin >> T;
    while (T--) {
        map<int,int> mp;
        for (int rep = 0; rep < 2; rep++) {
            int k; cin >> k;
            while (k--) {
                int a, b; cin >> a >> b;
                mp[a] = b;
            }
        }
        vector<edge> E;
        for (int i = 1; i < 100; i++) {
            if (mp.count(i)) continue;
            for (int j = i+1; j <= min(100, i+6); j++)
                E.push_back({i, mp.count(j) ? mp[j] : j, 1});
        }
        //printEdges(E);
        vector<int> d(101, INT_MAX);
        d[1] = 0;
        for (int it = 1; it <= 99; it++) {
            for (auto &e : E) {
                int nd = d[e.src] + e.wt;
                if (nd < d[e.dest])
                    d[e.dest] = nd;
            }
        }
        if (d[100] == INT_MAX) cout << -1 << endl;
        else cout << d[100] << endl;
    }
    return 0;
}
