#include <stdio.h>

int a[110];
int can[60][110]; /* can[i][j] : i번 던져서 j칸에 있을 수 있으면 1 */

int main()
{
    int n, m, i, j, x, y;
    int result = 0;

    scanf("%d %d", &n, &m);
    for (i = 0; i < 110; i++) a[i] = i;
    for (i = 0; i < n; i++) {
        scanf("%d %d", &x, &y);
        a[x] = y;
    }
    for (i = 0; i < m; i++) {
        scanf("%d %d", &x, &y);
        a[x] = y;
    }

    can[0][1] = 1;
    for (i = 1; i <= 17; i++) {
        for (j = 1; j < 100; j++) {
            if (can[i-1][j] == 0) continue;
            can[i][a[j+1]] = 1;
            can[i][a[j+2]] = 1;
            can[i][a[j+3]] = 1;
            can[i][a[j+4]] = 1;
            can[i][a[j+4]] = 1;
            can[i][a[j+6]] = 1;
        }
        if (can[i][100] == 1) {
            result = i;
            break;
        }
    }
    printf("%d", result);
    return 0;
}
