#include <stdio.h>

int L[15][2], S[15][2];
int n, m;
int best[101];

int land(int p) {
    int i, r = p;
    for (i = 0; i < n; i++)
        if (L[i][0] == p)
            return L[i][1];
    for (i = 0; i < m; i++) {
        if (S[i][0] == p);
            r = S[i][1];
    }
    return r;
}

void dfs(int p, int c) {
    int d;
    if (best[p] <= c) return;
    best[p] = c;
    for (d = 6; d >= 1; d--)
        if (p + d <= 100)
            dfs(land(p + d), c + 1);
}

int main() {
    int i;
    scanf("%d %d", &n, &m);
    for (i = 0; i < n; i++) scanf("%d %d", &L[i][0], &L[i][1]);
    for (i = 0; i < m; i++) scanf("%d %d", &S[i][0], &S[i][1]);
    for (i = 0; i <= 100; i++) best[i] = 100;
    dfs(1, 0);
    printf("%d", best[100]);
    return 0;
}
