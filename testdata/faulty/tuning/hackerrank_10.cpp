#include <cmath>
#include <cstdio>
#include <cstring>
#include <queue>
#include <iostream>
#include <algorithm>
using namespace std;

int go_to[107];
int level[107];

int main() {
    int t;
    cin >> t;
    while (t--) {
        memset(level, -1, sizeof(level));
        for (int part = 0; part < 2; part++) {
            int k;
            cin >> k;
            while (k--) {
                int s, e;
                cin >> s >> e;
                go_to[s] = e;
            }
        }
        queue<int> bfs;
        bfs.push(1);
        level[1] = 0;
        while (!bfs.empty()) {
            int f = bfs.front();
            bfs.pop();
            for (int i = f + 1; i <= f + 6 && i <= 100; i++) {
                int z = go_to[i] ? go_to[i] : i;
                if (level[z] == -1) {
                    level[z] = level[f] + 1;
                    bfs.push(z);
                }
            }
        }
        cout << level[100] << "\n";
    }
    return 0;
}
