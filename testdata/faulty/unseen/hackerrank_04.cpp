#include <cmath>
#include <cstdio>
#include <vector>
#include <iostream>
#include <algorithm>
using namespace std;

struct edge { int a, b; };
vector<edge> E;
int dest[101], d[101];

void init() {
    for (int i = 0; i <= 100; i++) { dest[i] = i; d[i] = 1000; }
    d[1] = 0;
}

void readPairs() {
    int k, x, y;
    cin >> k;
    while (k--) { cin >> x >> y; dest[x] = y; }
}

int main() {
    /* Enter your code here. Read input from STDIN. Print output to STDOUT */
    int t;
    cin >> t;
    while (t--) {
        init();
        readPairs();
        readPairs();
        for (int i = 1; i < 100; i++)
            for (int j = i + 1; j <= min(100, i + 6); j++)
                E.push_back({i, dest[j]});
        for (int it = 1; it < 100; it++)
            for (size_t e = 0; e < E.size(); e++)
                d[E[e].b] = min(d[E[e].b], d[E[e].a] + 1);
        cout << (d[100] == 1000 ? -1 : d[100]) << endl;
    }
    return 0;
}
