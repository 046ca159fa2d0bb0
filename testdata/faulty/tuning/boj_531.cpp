// 16928 뱀과 사다리 게임 - 벨만포드 연습
#include <iostream>
#include <vector>
#include <numeric>
#include <algorithm>
using namespace std;
constexpr int MX = 100;
constexpr int BIG = 1e8;

struct Edge { int from, to, w; };

int main() {
    cin.tie(nullptr)->sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<int> dest(MX + 1);
    iota(dest.begin(), dest.end(), 0);
    for (int i = 0, x; i < n + m; ++i) {
        cin >> x;
        cin >> dest[x];
    }

    vector<Edge> edges;
    for (int i = 1; i < MX; ++i) {
        if (dest[i] != i) continue;
        for (int j = i + 1; j <= min(MX, i + 6); ++j)
            edges.push_back({i, dest[j], 1});
    }

    vector<int> dist(MX + 1, BIG);
    dist[1] = 0;
    for (int round = 1; round < MX; ++round) {
        bool updated = false;
        for (const auto& [u, v, w] : edges) {
            if (dist[u] == BIG) continue;
            updated = dist[v] > dist[u] + w;
            if (updated) dist[v] = dist[u] + w;
        }
        if (!updated) break;
    }
    cout << dist[MX] << '\n';
}
