#include <stdio.h>
#include <string.h>
#include <stdlib.h>

int sq[101], level[101];

int bfs() {
    int q[200], f = 0, r = 0, i;
    memset(level, 0, 101);
    q[r++] = 1;
    level[1] = 1;
    while (f < r) {
        int u = q[f++];
        for (i = 1; i <= 6; i++) {
            int v = u + i;
            if (v > 100)
                break;
            v = sq[v];
            if (!level[v]) {
                level[v] = level[u] + 1;
                q[r++] = v;
            }
        }
    }
    return level[100] - 1;
}

int main() {
    int t, n, i, k, a, b;
    scanf("%d", &t);
    while (t--) {
        for (i = 1; i <= 100; i++)
            sq[i] = i;
        for (k = 0; k < 2; k++) {
            scanf("%d", &n);
            for (i = 0; i < n; i++) {
                scanf("%d %d", &a, &b);
                sq[a] = b;
            }
        }
        printf("%d\n", bfs());
    }
    return 0;
}
