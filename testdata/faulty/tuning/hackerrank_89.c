#include <stdio.h>
#include <string.h>
#include <stdlib.h>
#define BIG 9999

struct edge { int u, v; } E[700];
int ne;

int relax(int *d, int u, int v)
{
    if (d[u] + 1 < d[v]) {
        d[v] = d[u] + 1;
        return 1;
    }
    return 0;
}

int main()
{
    int t, n, m, i, j, a, b, again;
    int to[101], d[101];
    scanf("%d", &t);
    while (t--) {
        for (i = 0; i <= 100; i++) { to[i] = i; d[i] = BIG; }
        scanf("%d", &n);
        for (i = 0; i < n; i++) { scanf("%d %d", &a, &b); to[a] = b; }
        scanf("%d", &m);
        for (i = 0; i < n; i++) { scanf("%d %d", &a, &b); to[a] = b; }
        ne = 0;
        for (i = 1; i < 100; i++)
            for (j = i + 1; j <= i + 6 && j <= 100; j++) {
                E[ne].u = i;
                E[ne].v = to[j];
                ne++;
            }
        d[1] = 0;
        do {
            again = 0;
            for (i = 0; i < ne; i++)
                again = relax(d, E[i].u, E[i].v);
        } while (again);
        /* printf("edges=%d\n", ne); */
        printf("%d\n", d[100] == BIG ? -1 : d[100]);
    }
    return 0;
}
