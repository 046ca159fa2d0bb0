#include <stdio.h>
#define INF 10001

int coin[6] = {1, 2, 3, 4, 5, 6};
int dp[101], link_to[101];

int main(void) {
    int n, m, k = 99, changed = 1;
    scanf("%d %d", &n, &m);
    for (int i = 1; i <= 100; i++) {
        dp[i] = INF;
        link_to[i] = i;
    }
    for (int i = 0; i < n + m; i++) {
        int u, v;
        scanf("%d %d", &u, &v);
        link_to[u] = v;
    }
    dp[1] = 0;
    while (changed) {
        for (int c = 0; c < 6; c++) {
            for (int j = coin[c] + 1; j <= 100; j++) {
                if (dp[j - coin[c]] + 1 < dp[link_to[j]]) {
                    dp[link_to[j]] = dp[j - coin[c]] + 1;
                    changed = 1;
                }
            }
        }
    }
    printf("%d\n", dp[k] == INF ? -1 : dp[k]);
    return 0;
}
