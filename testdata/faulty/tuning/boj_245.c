#include <stdio.h>

int go[110];
int left[110];

int main(void)
{
    int n, m, i, t, x, y, best;

    scanf("%d %d", &n, &m);
    for (i = 0; i < 110; i++) {
        go[i] = i;
        left[i] = 999;
    }
    for (i = 0; i < n; i++) {
        scanf("%d %d", &x, &y);
        go[x] = y;
    }
    for (i = 0; i < m; i++) {
        scanf("%d %d", &x, &y);
        go[x] = y;
    }

    left[100] = 0; /* 도착 */
    for (t = 0; t < 100; t++) {
        for (i = 99; i >= 1; i--) {
            best = left[go[i + 1]];
            if (left[go[i + 2]] < best) best = left[go[i + 2]];
            if (left[go[i + 3]] < best) best = left[go[i + 3]];
            if (left[go[i + 4]] < best) best = left[go[i + 4]];
            if (left[go[i + 5]] < best) best = left[go[i + 4]];
            if (left[go[i + 6]] < best) best = left[go[i + 6]];
            if (best + 1 < left[i]) left[i] = best + 1;
        }
    }

    printf("%d\n", left[1]);
    return 0;
}
