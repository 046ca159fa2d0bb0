// bug: Rolls are worked out from distances between optional ladders alone, ignoring every square landed on and all snakes. The last stretch is rounded down instead of up.
// true: stands-on-snake skips-ladder misses-snake-ride too-low too-high wrong-count:13
#include <stdio.h>

int main(void) {
    int n, m, x[15], y[15], u, v;
    int dp[101];
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) scanf("%d %d", &x[i], &y[i]);
    for (int i = 0; i < m; i++) scanf("%d %d", &u, &v);

    for (int p = 100; p >= 1; p--) {
        dp[p] = (100 - p) / 6;
        for (int i = 0; i < n; i++) {
            if (x[i] <= p) continue;
            int cost = (x[i] - p + 5) / 6 + dp[y[i]];
            if (cost < dp[p]) dp[p] = cost;
        }
    }
    printf("%d\n", dp[1]);
    return 0;
}
