#include <stdio.h>

struct board {
    int start[15];
    int end[15];
    int d[101];
    int used[101];
} g;
int total;

int arrive(int p)
{
    int i;
    for (i = 0; i < total; i++)
        if (g.start[i] == p)
            return g.end[i];
    return p;
}

int main()
{
    int n, m, i, k;
    scanf("%d %d", &n, &m);
    total = n + m;
    for (i = 0; i < total; i++)
        scanf("%d %d", &g.start[i], &g.end[i]);

    for (i = 0; i <= 100; i++) g.d[i] = 9999;
    g.d[1] = 0;

    while (1) {
        int u = 0;
        // pick the nearest unused square
        for (i = 1; i <= 100; i++)
            if (!g.used[i] && g.d[i] < g.d[u]) u = i;
        if (u == 0) break;
        g.used[u] = 1;
        for (k = 1; k <= 6 && u + k <= 100; k++) {
            int w = arrive(u + k);
            if (g.d[w] > g.d[u] + 1) g.d[w] = g.d[u] + 1;
        }
    }
    printf("%d", g.d[100]);
}
