#include <stdio.h>
#include <queue>
#include <vector>
using namespace std;

vector<pair<int, int> > lad, sna;
bool chk[120];

int jump(int p) {
    for (int i = 0; i < lad.size(); i++) {
        if (lad[i].first == p) return lad[i].second;
    }
    for (int i = 0; i < sna.size(); i++) {
        if (sna[i].first == p) return sna[i].second;
    }
    return p;
}

int main() {
    int n, m, a, b;
    scanf("%d %d", &n, &m);
    while (n--) {
        scanf("%d %d", &a, &b);
        lad.push_back({a, b});
    }
    while (m--) {
        scanf("%d %d", &a, &b);
        sna.push_back({a, b});
    }
    queue<pair<int, int> > q;
    q.push({1, 0});
    chk[1] = true;
    int res = 0;
    while (!q.empty()) {
        int x = q.front().first;
        int t = q.front().second;
        q.pop();
        if (x == 100) {
            res = t;
            break;
        }
        // 주사위 1~6
        if (x + 1 <= 100 && !chk[jump(x + 1)]) {
            chk[jump(x + 1)] = true;
            q.push({jump(x + 1), t + 1});
        }
        if (x + 2 <= 100 && !chk[jump(x + 2)]) {
            chk[jump(x + 2)] = true;
            q.push({jump(x + 2), t + 1});
        }
        if (x + 3 <= 100 && !chk[jump(x + 3)]) {
            chk[jump(x + 3)] = true;
            q.push({jump(x + 3), t + 1});
        }
        if (x + 4 <= 100 && !chk[jump(x + 4)]) {
            chk[jump(x + 4)] = true;
            q.push({x + 3, t + 1});
        }
        if (x + 5 <= 100 && !chk[jump(x + 5)]) {
            chk[jump(x + 5)] = true;
            q.push({jump(x + 5), t + 1});
        }
        if (x + 6 < 100 && !chk[jump(x + 6)]) {
            chk[jump(x + 6)] = true;
            q.push({jump(x + 6), t + 1});
        }
    }
    printf("%d\n", res);
    return 0;
}
