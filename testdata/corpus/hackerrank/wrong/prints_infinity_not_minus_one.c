// bug: It prints its infinity value instead of -1 when square 100 is unreachable.
// true: unreachable no-minus-one slip:24
#include <stdio.h>
#define INF 1000000

int main(void) {
    int t;
    scanf("%d", &t);
    while (t--) {
        int to[101], d[101], q[101], h = 0, e = 0, n, a, b;
        for (int i = 0; i <= 100; i++) to[i] = i, d[i] = INF;
        for (int k = 0; k < 2; k++)
            for (scanf("%d", &n); n--; to[a] = b) scanf("%d%d", &a, &b);
        d[1] = 0;
        q[e++] = 1;
        while (h < e) {
            int u = q[h++];
            for (int v = u + 1; v <= u + 6 && v <= 100; v++)
                if (d[to[v]] == INF) {
                    d[to[v]] = d[u] + 1;
                    q[e++] = to[v];
                }
        }
        printf("%d\n", d[100]);
    }
    return 0;
}
