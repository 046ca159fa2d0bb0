#include <bits/stdc++.h>
using namespace std;
typedef pair<int, int> pii;
const int INF = 987654321;

int main() {
    int N, M;
    cin >> N >> M;
    map<int, int> mp;
    for (int i = 0; i < N + M; i++) {
        int u, v;
        cin >> u >> v;
        mp[u] = v;
    }
    vector<int> d(101, INF);
    priority_queue<pii, vector<pii>, greater<pii>> pq;
    d[1] = 0;
    pq.emplace(0, 1);
    while (pq.size()) {
        int cost = pq.top().first, here = pq.top().second;
        pq.pop();
        if (cost > d[here]) continue;
        for (int k = here + 1; k <= min(100, here + 6); k++) {
            int there = mp.count(k) ? mp[k] : k;
            if (d[there] > cost + 1) {
                d[there] = cost + 1;
                pq.emplace(cost + 1, there);
            }
        }
    }
    cout << d[100] << endl;
}
