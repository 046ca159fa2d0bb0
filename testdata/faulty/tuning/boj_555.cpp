#include <cstdio>
#include <cstring>
#include <algorithm>
using namespace std;

const int MAX = 1e8;
int cache[101], link_[101];

// here에서 100까지 가는 데 필요한 최소 횟수를 반환
int play(int here) {
    if (here == 100) return 0;
    int& ret = cache[here];
    if (ret != -1) return ret;
    ret = MAX;
    int best = MAX;
    for (int there = here + 1; there <= min(100, here + 6); ++there)
        best = min(best, 1 + play(link_[there] ? link_[there] : there));
    return ret = best;
}

int main() {
    int a, b;
    scanf("%d%d", &a, &b);
    for (int c = a + b; c--;) {
        scanf("%d%d", &a, &b);
        link_[a] = b;
    }
    memset(cache, -1, sizeof(cache));
    printf("%d\n", play(1));
}
