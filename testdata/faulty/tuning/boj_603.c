#include <stdio.h>

int up[120], down[120], d[120];
int q[1000], head, tail;

void go(int to, int from)
{
    if (to > 100 || d[to] != 0) return;
    d[to] = d[from] + 1;
    q[tail++] = to;
}

int main(void)
{
    int n, m, i, a, b, p;
    scanf("%d %d", &n, &m);
    for (i = 0; i < n; i++) {
        scanf("%d %d", &a, &b);
        up[a] = b;
    }
    for (i = 0; i < m; i++) {
        scanf("%d %d", &a, &b);
        down[a] = b;
    }
    d[1] = 1;
    q[tail++] = 1;
    while (head < tail) {
        p = q[head++];
        if (up[p+1]) go(up[p+1], p);
        else if (down[p+1]) go(down[p+1], p);
        else go(p+1, p);

        if (up[p+2]) go(up[p+2], p);
        else if (down[p+2]) go(down[p+2], p);
        else go(p+2, p);

        if (up[p+3]) go(up[p+3], p);
        else if (down[p+3]) go(down[p+3], p);
        else go(p+3, p);

        if (up[p+4]) go(up[p+4], p);
        else if (down[p+4]) go(down[p+4], p);
        else go(p+4, p);

        if (up[p+5]) go(up[p+5], p);
        else if (down[p+4]) go(down[p+4], p);
        else go(p+5, p);

        if (up[p+6]) go(up[p+6], p);
        else if (down[p+6]) go(down[p+6], p);
        else go(p+6, p);
    }
    printf("%d\n", d[100] - 1);
    return 0;
}
