#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>
#define INF 9999

int map[101][101];
int go[101];

int main(void)
{
    int n, m, i, j, k, a, b;

    scanf("%d %d", &n, &m);
    for (i = 0; i < n; i++) {
        scanf("%d %d", &a, &b);
        go[a] = b;
    }
    for (i = 0; i < m; i++) {
        scanf("%d %d", &a, &b);
        go[a] = b;
    }

    for (i = 1; i <= 100; i++)
        for (j = 1; j <= 100; j++)
            map[i][j] = (i == j) ? 0 : INF;

    for (i = 1; i < 100; i++) {
        for (j = i + 1; j <= i + 6 && j <= 100; j++) {
            b = go[j] ? go[j] : j;
            if (b != i) map[i][b] = 1;
        }
    }

    /* 플로이드 */
    for (i = 1; i <= 100; i++)
        for (j = 1; j <= 100; j++)
            for (k = 1; k <= 100; k++)
                if (map[i][j] > map[i][k] + map[k][j])
                    map[i][j] = map[i][k] + map[k][j];

    printf("%d\n", map[1][100]);
    return 0;
}
