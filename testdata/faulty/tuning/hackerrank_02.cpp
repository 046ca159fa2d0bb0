#include <cmath>
#include <cstdio>
#include <cstring>
#include <queue>
#include <iostream>
using namespace std;

int to[101];
bool mark[101];
queue<pair<int, int> > q;

void readPairs() {
    int k, a, b;
    cin >> k;
    while (k--) {
        cin >> a >> b;
        to[a] = b;
    }
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        for (int i = 0; i <= 100; i++) to[i] = i;
        memset(mark, false, sizeof mark);
        readPairs();
        readPairs();

        int res = -1;
        q.push(make_pair(1, 0));
        mark[1] = true;
        while (!q.empty()) {
            pair<int, int> p = q.front();
            q.pop();
            if (p.first == 100) {
                res = p.second;
                break;
            }
            for (int i = 1; i <= 6 && p.first + i <= 100; i++) {
                int v = to[p.first + i];
                if (!mark[v]) {
                    mark[v] = true;
                    q.push(make_pair(v, p.second + 1));
                }
            }
        }
        cout << res << endl;
    }
    return 0;
}
