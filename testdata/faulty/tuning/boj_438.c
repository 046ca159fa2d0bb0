#include <stdio.h>

int qpos[1000], qcnt[1000];
int up[101], down[101], check[101];

int main(void) {
    int n, m, a, b, i;
    int head = 0, tail = 0;
    scanf("%d %d", &n, &m);
    for (i = 0; i < n; i++) {
        scanf("%d %d", &a, &b);
        up[a] = b;
    }
    for (i = 0; i < m; i++) {
        scanf("%d %d", &a, &b);
        down[a] = b;
    }
    
    qcnt[tail++] = 0;
    check[1] = 1;
    while (head < tail) {
        int p = qpos[head], c = qcnt[head];
        head++;
        if (p >= 100) {
            printf("%d\n", c);
            return 0;
        }
        for (i = 1; i <= 6 && p + i <= 100; i++) {
            int t = p + i;
            if (up[t]) t = up[t];
            else if (down[t]) t = down[t];
            if (!check[t]) {
                check[t] = 1;
                qpos[tail] = t;
                qcnt[tail++] = c + 1;
            }
            if (up[p + i]) continue;
        }
    }
    printf("0\n");
    return 0;
}
