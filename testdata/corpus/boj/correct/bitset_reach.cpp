#include <bits/stdc++.h>
using namespace std;

int main() {
    cin.tie(nullptr)->sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<pair<int, int>> v(n + m);
    for (auto& p : v) cin >> p.first >> p.second;

    bitset<101> cur;
    cur[1] = 1;
    int ans = 0;
    while (!cur[100]) {
        bitset<101> nxt;
        for (int d = 1; d <= 6; d++) nxt |= cur << d;
        for (auto& p : v) {
            if (nxt[p.first]) {
                nxt[p.first] = 0;
                nxt[p.second] = 1;
            }
        }
        cur = nxt;
        ans++;
    }
    cout << ans << '\n';
}
