#include <cstdio>
#include <cstring>
#include <algorithm>
using namespace std;

const int INF = 987654321;
int n, m;
int warp[107];
int cache[107];

// here에서 100까지 가는 최소 횟수
int solve(int here) {
    if (here > 100) return INF;
    if (here == 100) return 0;

    int& ret = cache[here];
    if (ret != -1) return ret;
    ret = INF;

    if (warp[here]) return ret = solve(warp[here]);

    for (int d = 1; d <= 6; ++d)
        ret = min(ret, solve(here + d) + 1);
    return ret;
}

int main() {
    memset(cache, -1, sizeof(cache));
    scanf("%d%d", &n, &m);
    for (int i = 0; i < n + m; ++i) {
        int a, b;
        scanf("%d%d", &a, &b);
        warp[a] = b;
    }
    printf("%d\n", solve(1));
}
