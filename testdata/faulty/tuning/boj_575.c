#include <stdio.h>

#define INF 10000

int go[101];
int dist[101];

int main(void)
{
    int n, m, i, j, a, b;
    int changed = 1;

    scanf("%d %d", &n, &m);
    for (i = 1; i <= 100; i++) {
        go[i] = i;
        dist[i] = INF;
    }
    for (i = 0; i < n + m; i++) {
        scanf("%d %d", &a, &b);
        go[a] = b;
    }
    dist[1] = 0;

    /* 벨만-포드 */
    while (changed) {
        for (i = 1; i < 100; i++) {
            changed = 0;
            if (dist[i] == INF)
                continue;
            for (j = i + 1; j <= i + 6 && j <= 100; j++) {
                if (dist[go[j]] > dist[i] + 1) {
                    dist[go[j]] = dist[i] + 1;
                    changed = 1;
                }
            }
        }
    }

    printf("%d\n", dist[100]);
    return 0;
}
