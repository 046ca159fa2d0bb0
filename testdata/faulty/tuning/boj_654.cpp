#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    vector<pair<int, int>> e(n + m);
    for (auto &p : e) scanf("%d %d", &p.first, &p.second);

    bitset<101> cur;
    cur[1] = 1;
    int ans = 0;
    while (!cur[100]) {
        for (int k = 1; k <= 6; k++) cur |= cur << k;
        for (auto &p : e) {
            if (cur[p.first]) {
                cur[p.first] = 0;
                cur[p.second] = 1;
            }
        }
        ans++;
        // cerr << cur << "\n";
    }
    printf("%d\n", ans);
}
