#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    unordered_map<int, int> portal;
    for (int i = 0, a, b; i < n + m; ++i) {
        cin >> a >> b;
        portal.insert({a, b});
    }
    vector<int> dist(101, 1000);
    deque<int> dq{1};
    dist[1] = 0;
    while (!dq.empty()) {
        int x = dq.front();
        dq.pop_front();
        auto it = portal.find(x);
        if (it != portal.end()) {
            if (dist[x] < dist[it->second]) {
                dist[it->second] = dist[x];
                dq.push_front(it->second);
            }
            continue;
        }
        for (int y = x + 1; y <= x + 6 && y <= 100; ++y) {
            if (dist[x] + 1 < dist[y]) {
                dist[y] = dist[x] + 1;
                dq.push_back(y);
            }
        }
    }
    cout << dist.back() << '\n';
}
