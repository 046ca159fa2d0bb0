#include <stdio.h>
#define INF 100000
#define MIN(a,b) ((a)<(b)?(a):(b))

int g[101][101];
int warp[101];

void link_node(int a, int b, int w)
{
    if (a == b) return;
    g[a][b] = w;
    g[b][a] = w;
}

int main(void)
{
    int n, m, i, j, k, x, y;
    scanf("%d %d", &n, &m);

    for (i = 1; i <= 100; i++) {
        warp[i] = i;
        for (j = 1; j <= 100; j++)
            g[i][j] = (i == j) ? 0 : INF;
    }
    for (i = 0; i < n; i++) { scanf("%d %d", &x, &y); warp[x] = y; }
    for (i = 0; i < m; i++) { scanf("%d %d", &x, &y); warp[x] = y; }

    for (i = 1; i < 100; i++) {
        if (warp[i] != i) continue;
        for (j = i + 1; j <= i + 6 && j <= 100; j++)
            link_node(i, warp[j], 1);
    }

    /* 플로이드 */
    for (k = 1; k <= 100; k++)
        for (i = 1; i <= 100; i++)
            for (j = 1; j <= 100; j++)
                g[i][j] = MIN(g[i][j], g[i][k] + g[k][j]);

    printf("%d\n", g[1][100]);
    return 0;
}
