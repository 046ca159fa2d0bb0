#include <bits/stdc++.h>
using namespace std;

int N, M;
int mv[101], dp[101];

void go(int x, int cnt) {
    if (x > 100 || dp[x] <= cnt) return;
    dp[x] = cnt;
    if (mv[x]) {
        go(mv[x], cnt);
        return;
    }
    for (int i = 6; i >= 1; i--) go(x + i, cnt + 1);
}

int main() {
    scanf("%d%d", &N, &M);
    for (int i = 0; i < N + M; i++) {
        int a, b;
        scanf("%d%d", &a, &b);
        mv[a] = b;
    }
    fill(dp, dp + 101, INT_MAX);
    go(1, 0);
    printf("%d", dp[100]);
}
