#include <stdio.h>
#define INF 9999

int map[105][105];
int sx[20], sy[20];

int MIN(int a, int b) { if (a < b) return a; else return b; }

void init() {
    int i, j;
    for (i = 1; i <= 100; i++) {
        for (j = 1; j <= 100; j++) {
            if (i == j) map[i][j] = 0;
            else if (j > i && j - i <= 6) map[i][j] = 1;
            else map[i][j] = INF;
        }
    }
}

int main(void) {
    int n, m, i, j, k, x, y;
    scanf("%d %d", &n, &m);
    init();
    for (i = 0; i < n; i++) {
        scanf("%d %d", &x, &y);
        map[x][y] = 0;
    }
    for (i = 0; i < m; i++) {
        scanf("%d %d", &sx[i], &sy[i]);
        map[sx[i]][sy[i]] = 0;
        /* map[sy[i]][sx[i]] = INF; */
    }

    for (k = 1; k <= 100; k++)
        for (i = 1; i <= 100; i++)
            for (j = 1; j <= 100; j++)
                map[i][j] = MIN(map[i][j], map[i][k] + map[k][j]);

    printf("%d", map[1][100]);
    return 0;
}
