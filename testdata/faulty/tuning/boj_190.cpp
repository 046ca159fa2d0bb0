#include <iostream>
#include <vector>
using namespace std;

struct Edge { int from, to, cost; };
vector<Edge> edges;
bool special[101];

void addJump(int s, int e) {
    edges.push_back({s, e, 0});
    special[s] = true;
}

int main() {
    int n, m;
    cin >> n >> m;
    while (n--) {
        int low, high;
        cin >> low >> high;
        addJump(low, high);
    }
    while (m--) {
        int low, high;
        cin >> low >> high;
        addJump(high, low);
    }
    for (int i = 1; i < 100; i++) {
        if (special[i]) continue;
        for (int d = 1; d <= 6 && i + d <= 100; d++)
            edges.push_back({i, i + d, 1});
    }
    // 벨만 포드
    vector<int> dist(101, 1e9);
    dist[1] = 0;
    for (int r = 0; r < 99; r++)
        for (auto &e : edges)
            dist[e.to] = min(dist[e.to], dist[e.from] + e.cost);
    cout << dist[100] << endl;
}
