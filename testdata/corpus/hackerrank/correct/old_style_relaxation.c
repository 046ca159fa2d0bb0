#include <stdio.h>

int main() {
    int t, n, a, b, i, j, k, p[101], d[101];
    scanf("%d", &t);
    while (t--) {
        for (i = 1; i <= 100; i++) p[i] = i, d[i] = 999;
        for (k = 0; k < 2; k++) {
            scanf("%d", &n);
            while (n--) {
                scanf("%d %d", &a, &b);
                p[a] = b;
            }
        }
        d[1] = 0;
        for (k = 0; k < 100; k++)
            for (i = 1; i < 100; i++)
                for (j = i + 1; j <= i + 6 && j <= 100; j++)
                    if (d[i] + 1 < d[p[j]]) d[p[j]] = d[i] + 1;
        printf("%d\n", d[100] == 999 ? -1 : d[100]);
    }
    return 0;
}
