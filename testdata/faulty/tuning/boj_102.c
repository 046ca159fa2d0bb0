#include <stdio.h>
#define INF 987654321

int link[101], best[101];

void go(int p, int c)
{
    int d;
    if (p > 100) return;
    if (link[p]) p = link[p];
    if (best[p] <= c) return;
    for (d = 1; d <= 6; d++)
        go(p + d, c + 1);
    best[p] = c;
}

int main()
{
    int n, m, s, e, i;
    scanf("%d %d", &n, &m);
    for (i = 0; i <= 100; i++)
        best[i] = INF;
    for (n += m; n > 0; n--) {
        scanf("%d %d", &s, &e);
        link[s] = e;
    }
    go(1, 0);
    printf("%d\n", best[100]);
    return 0;
}
