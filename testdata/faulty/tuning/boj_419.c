#include <stdio.h>
#define BIG 10000

int go[110];
int d[110];

int relax(int to, int val)
{
    if (d[to] > val) {
        d[to] = val;
        return 1;
    }
    return 0;
}

int main(void)
{
    int n, m, i, k, a, b, changed;

    scanf("%d %d", &n, &m);
    for (i = 0; i < 110; i++) {
        go[i] = i;
        d[i] = BIG;
    }
    for (i = 0; i < n + m; i++) {
        scanf("%d %d", &a, &b);
        go[a] = b;
    }
    d[1] = 0;
    do {
        changed = 0;
        for (i = 1; i < 100; i++) {
            for (k = 1; k < 6 && i + k <= 100; k++) {
                changed = relax(go[i + k], d[i] + 1);
            }
        }
    } while (changed);

    printf("%d\n", d[100]);
    return 0;
}
