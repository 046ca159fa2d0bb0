#include <stdio.h>
#include <string.h>
#include <stdlib.h>

int minRolls(int *cell)
{
    int level[101], q[128];
    int lo = 0, hi = 0, i;

    for (i = 0; i <= 100; i++)
        level[i] = -1;
    level[1] = 0;
    q[hi++] = 1;

    while (lo < hi) {
        int u = q[lo++];
        for (i = u + 1; i <= u + 6 && i <= 100; i++) {
            int v = cell[i] > 0 ? cell[i] : i;
            if (level[v] < 0) {
                level[v] = level[u] + 1;
                q[hi++] = v;
            }
        }
    }
    return level[100];
}

int main() {
    int T;
    scanf("%d", &T);
    while (T--) {
        int cell[101] = {0};
        int n, m, top, bottom;

        scanf("%d", &n);
        while (n--) {
            scanf("%d %d", &bottom, &top);
            cell[bottom] = top;
        }
        scanf("%d", &m);
        while (m--) {
            scanf("%d %d", &top, &bottom);
            cell[bottom] = top;
        }
        printf("%d\n", minRolls(cell));
    }
    return 0;
}
