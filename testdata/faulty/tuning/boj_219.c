#include <stdio.h>

int go[110];
int cnt[110];

int main(void)
{
    int n, m, i, t, x, y;

    scanf("%d %d", &n, &m);
    for (i = 0; i < 110; i++) {
        go[i] = i;
        cnt[i] = 999;
    }
    for (i = 0; i < n + m; i++) {
        scanf("%d %d", &x, &y);
        go[x] = y;
    }
    cnt[1] = 0;

    for (t = 0; t < 100; t++) {
        for (i = 1; i < 100; i++) {
            int c = cnt[i] + 1;
            if (c < cnt[go[i + 1]]) cnt[go[i + 1]] = c;
            if (c < cnt[go[i + 2]]) cnt[go[i + 2]] = c;
            if (c < cnt[go[i + 3]]) cnt[go[i + 3]] = c;
            if (c < cnt[go[i + 4]]) cnt[go[i + 4]] = c;
            if (c < cnt[go[i + 5]]) cnt[go[i + 4]] = c;
            if (c < cnt[go[i + 6]]) cnt[go[i + 6]] = c;
        }
    }

    printf("%d\n", cnt[100]);
    return 0;
}
