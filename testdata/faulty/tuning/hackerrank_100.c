#include <stdio.h>
#include <string.h>
#include <stdlib.h>
#define SZ 101
#define INF 9999

int mv[SZ], d[SZ];

void readpairs(void)
{
    int c, x, y;
    scanf("%d", &c);
    while (c-- > 0) {
        scanf("%d %d", &x, &y);
        mv[x] = y;
    }
}

int main()
{
    int t, i, j, pass, v;
    scanf("%d", &t);
    while (t--) {
        memset(mv, 0, SZ);
        readpairs();
        readpairs();
        for (i = 0; i < SZ; i++)
            d[i] = INF;
        d[1] = 0;
        for (pass = 0; pass < 99; pass++)
            for (i = 1; i < 100; i++)
                for (j = i + 1; j <= i + 6 && j < SZ; j++) {
                    v = mv[j] ? mv[j] : j;
                    if (d[v] > d[i] + 1)
                        d[v] = d[i] + 1;
                }
        printf("%d\n", d[100] == INF ? -1 : d[100]);
    }
    return 0;
}
