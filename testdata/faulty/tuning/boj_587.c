#include <stdio.h>

#define BIG 9999

int main(void)
{
    int n, m, i, j, a, b;
    int move[101], best[101];

    for (i = 0; i <= 100; i++) {
        move[i] = i;
        best[i] = BIG;
    }
    scanf("%d %d", &n, &m);
    for (i = 0; i < n; i++) {
        scanf("%d %d", &a, &b);
        move[a] = b;
    }
    for (i = 0; i < m; i++) {
        scanf("%d %d", &a, &b);
        move[a] = b;
    }

    best[1] = 0;
    for (i = 1; i < 100; i++) {
        if (best[i] == BIG)
            continue;
        for (j = 1; j <= 6 && i + j <= 100; j++) {
            int land = move[i + j];
            if (best[i] + 1 < best[land])
                best[land] = best[i] + 1;
        }
    }
    printf("%d\n", best[100]);
    return 0;
}
