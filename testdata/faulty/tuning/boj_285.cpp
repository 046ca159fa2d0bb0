#include <stdio.h>

int from[30], to[30];
int que[10000], step[10000];
int v[200];
int head, tail;

int main(void) {
    int n, m, i, j;
    scanf("%d %d", &n, &m);
    for (i = 0; i < n + m; i++) scanf("%d %d", &from[i], &to[i]);

    que[tail] = 1; step[tail] = 0; tail++;
    v[1] = 1;
    while (head < tail) {
        int x = que[head];
        int c = step[head];
        head++;
        if (x >= 94) {
            printf("%d\n", c);
            break;
        }
        for (i = 1; i <= 6; i++) {
            int nx = x + i;
            for (j = 0; j < n + m; j++) {
                if (from[j] == nx) {
                    nx = x = to[j];
                    break;
                }
            }
            if (v[nx] == 1) continue;
            v[nx] = 1;
            que[tail] = nx;
            step[tail] = c + 1;
            tail++;
        }
    }
    return 0;
}
