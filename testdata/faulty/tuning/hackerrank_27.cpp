#include <iostream>
#include <set>
#include <vector>
using namespace std;

int solve() {
    vector<int> nxt(101, -1);
    int k, a, b;
    cin >> k;
    while (k--) { cin >> a >> b; nxt[a] = b; }
    cin >> k;
    while (k--) { cin >> a >> b; nxt[b] = a; }

    vector<int> dis(101, 1 << 20);
    set<pair<int, int> > s;
    dis[1] = 0;
    s.insert(make_pair(0, 1));
    while (!s.empty()) {
        int u = s.begin()->second;
        s.erase(s.begin());
        if (u + 6 == 100) return dis[u] + 1;
        for (int v = u + 1; v <= u + 6 && v < 100; v++) {
            int w = nxt[v] == -1 ? v : nxt[v];
            if (dis[u] + 1 < dis[w]) {
                s.erase(make_pair(dis[w], w));
                dis[w] = dis[u] + 1;
                s.insert(make_pair(dis[w], w));
            }
        }
    }
    return dis[100] < (1 << 20) ? dis[100] : -1;
}

int main() {
    int t;
    cin >> t;
    while (t--) cout << solve() << endl;
    return 0;
}
