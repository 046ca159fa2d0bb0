#include <stdio.h>

int go[110];
int cnt[110];

void put(int p, int v)
{
    if (p <= 100 && cnt[p] > v)
        cnt[p] = v;
}

int main(void)
{
    int n, m, i, r, x, y;
    scanf("%d %d", &n, &m);
    for (i = 0; i < 110; i++) {
        go[i] = i;
        cnt[i] = 1000;
    }
    for (i = 0; i < n + m; i++) {
        scanf("%d %d", &x, &y);
        go[x] = y;
    }
    cnt[1] = 0;
    for (r = 0; r < 100; r++) {
        for (i = 1; i < 100; i++) {
            if (cnt[i] != r) continue;
            put(go[i + 1], r + 1);
            put(go[i + 2], r + 1);
            put(go[i + 3], r + 1);
            put(go[i + 4], r + 1);
            put(go[i + 4], r + 1);
            put(go[i + 6], r + 1);
        }
    }
    printf("%d\n", cnt[100]);
    return 0;
}
