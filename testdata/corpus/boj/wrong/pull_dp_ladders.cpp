// bug: The one-pass DP treats snakes as walls and never rides them. It also rolls on from a ladder's foot.
// true: misses-snake-ride skips-ladder too-low too-high wrong-test:17 rests-on-jump:18
#include <bits/stdc++.h>
using namespace std;

int dp[101], ladder[101];
bool snake[101];

int main() {
    int n, m, a, b;
    cin >> n >> m;
    while (n--) { cin >> a >> b; ladder[a] = b; }
    while (m--) { cin >> a >> b; snake[a] = true; }
    fill(dp, dp + 101, 1000);
    dp[1] = 0;
    for (int i = 2; i <= 100; i++) {
        if (snake[i]) continue;
        for (int j = max(1, i - 6); j < i; j++) dp[i] = min(dp[i], dp[j] + 1);
        if (ladder[i]) dp[ladder[i]] = min(dp[ladder[i]], dp[i]);
    }
    cout << dp[100];
}
