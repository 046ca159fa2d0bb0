// bug: The DP makes exactly two passes, which allows only one snake ride.
// true: misses-second-snake too-high two-sweeps stops-early:20
#include <algorithm>
#include <cstdio>
using namespace std;

int to[101], dp[101];

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    for (int i = 1; i <= 100; i++) to[i] = i, dp[i] = 999;
    for (int i = 0; i < n + m; i++) {
        int a, b;
        scanf("%d %d", &a, &b);
        to[a] = b;
    }
    dp[1] = 0;
    // 뱀 때문에 한 번 더 갱신
    for (int t = 0; t < 2; t++)
        for (int i = 1; i < 100; i++)
            for (int j = i + 1; j <= i + 6 && j <= 100; j++)
                dp[to[j]] = min(dp[to[j]], dp[i] + 1);
    printf("%d\n", dp[100]);
}
