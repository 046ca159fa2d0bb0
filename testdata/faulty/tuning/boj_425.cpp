#include <cstdio>
#include <queue>
#include <vector>
#include <algorithm>
using namespace std;

struct Node {
    int pos, cost;
    bool operator<(const Node& o) const {
        return cost < o.cost;
    }
};

int N, M;
vector<int> warp(101, -1), best(101, 987654321);
vector<bool> done(101, false);

void Input() {
    scanf("%d %d", &N, &M);
    for (int i = 0, x, y; i < N + M; i++) {
        scanf("%d %d", &x, &y);
        warp[x] = y;
    }
}

void Solve() {
    priority_queue<Node> pq;
    best[1] = 0;
    pq.push({1, 0});
    while (!pq.empty()) {
        Node cur = pq.top();
        pq.pop();
        if (done[cur.pos]) continue;
        done[cur.pos] = true;
        for (int nx = cur.pos + 1; nx <= min(100, cur.pos + 6); nx++) {
            int t = warp[nx] == -1 ? nx : warp[nx];
            if (best[t] > cur.cost + 1) {
                best[t] = cur.cost + 1;
                pq.push({t, best[t]});
            }
        }
    }
    printf("%d\n", best[100]);
}

int main() {
    Input();
    Solve();
    return 0;
}
