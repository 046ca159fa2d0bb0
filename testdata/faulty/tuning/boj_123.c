#include <stdio.h>
#include <string.h>
#define MIN(a, b) ((a) < (b) ? (a) : (b))

int link_to[101];
int memo[101];

/* x에서 100까지 필요한 횟수 */
int f(int x)
{
    int best = 1000, i, r;
    if (x == 100) return 0;
    if (memo[x] != -1) return memo[x];

    for (i = 1; i <= 6; i++) {
        int y = x + i;
        if (y > 100) break;
        if (link_to[y]) y = link_to[y];
        r = f(y) + 1;
        best = MIN(best, r);
    }
    memo[x] = best;
    return best;
}

int main()
{
    int n, m, x, y;
    memset(memo, -1, sizeof(memo));
    scanf("%d%d", &n, &m);
    n += m;
    while (n--) {
        scanf("%d%d", &x, &y);
        link_to[x] = y;
    }
    printf("%d\n", f(1));
    return 0;
}
