#include <stdio.h>

int lad[15][2], sn[15][2];
int n, m;
int memo[101];
int ans = 99 / 6 + 1;

int move(int p)
{
    int i;
    for (i = 0; i < n; i++)
        if (lad[i][0] == p) return lad[i][1];
    for (i = 0; i < m; i++)
        if (sn[i][0] == p) return sn[i][1];
    return p;
}

void dfs(int p, int cnt)
{
    int i;
    if (cnt >= ans) return;
    if (p == 100) {
        ans = cnt;
        return;
    }
    if (memo[p] != -1 && memo[p] <= cnt) return;
    memo[p] = cnt;
    for (i = 6; i >= 1; i--) {
        if (p + i > 100) continue;
        dfs(move(p + i), cnt + 1);
    }
}

int main(void)
{
    int i;
    scanf("%d %d", &n, &m);
    for (i = 0; i < n; i++) scanf("%d %d", &lad[i][0], &lad[i][1]);
    for (i = 0; i < m; i++) scanf("%d %d", &sn[i][0], &sn[i][1]);
    for (i = 0; i <= 100; i++) memo[i] = -1;
    dfs(1, 0);
    printf("%d\n", ans);
    return 0;
}
