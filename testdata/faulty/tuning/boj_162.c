#include <stdio.h>

int go[110];
int cnt[110];
int changed;

void update(int to, int c) {
    if (to > 100) return;
    if (cnt[to] > c) {
        cnt[to] = c;
        changed = 1;
    }
}

int main(void) {
    int n, m, x, y, i;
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
    do {
        changed = 0;
        for (i = 1; i < 100; i++) {
            update(go[i + 1], cnt[i] + 1);
            update(go[i + 2], cnt[i] + 1);
            update(go[i + 3], cnt[i] + 1);
            update(go[i + 4], cnt[i] + 1);
            update(go[i + 4], cnt[i] + 1);
            update(go[i + 6], cnt[i] + 1);
        }
    } while (changed);
    printf("%d", cnt[100]);
    return 0;
}
