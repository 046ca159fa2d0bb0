#include <cstdio>
#include <queue>
#include <map>
using namespace std;
typedef pair<int, int> pii;

map<int, int> sadari, baem;
bool chk[107];

int solve() {
    priority_queue<pii> pq;
    pq.push({0, 1});
    chk[1] = true;
    while (!pq.empty()) {
        int cost = pq.top().first;
        int here = pq.top().second;
        pq.pop();
        if (here == 100) return cost;
        for (int i = 1; i <= 6; i++) {
            int there = here + i;
            if (sadari.count(there)) there = sadari[there];
            else if (baem.count(there)) there = baem[there];
            if (there > 100 || chk[there]) continue;
            chk[there] = true;
            pq.push({cost + 1, there});
        }
    }
    return -1;
}

int main() {
    int n, m, x, y;
    scanf("%d %d", &n, &m);
    while (n--) { scanf("%d %d", &x, &y); sadari[x] = y; }
    while (m--) { scanf("%d %d", &x, &y); baem[x] = y; }
    printf("%d", solve());
}
