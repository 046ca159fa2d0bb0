#include <bits/stdc++.h>
#define FAST ios::sync_with_stdio(0); cin.tie(0);
#define ll long long
using namespace std;

const int INF = 987654321;
int N, M;
int up[107], down_[107], dp[107];

void sweep() {
    for (int i = 1; i < 100; i++) {
        if (dp[i] == INF) continue;
        for (int d = 1; d <= 6 && i + d <= 100; d++) {
            int nx = i + d;
            if (up[nx]) {
                dp[up[nx]] = min(dp[up[nx]], dp[i] + 1);
            } else if (down_[nx]) {
                dp[down_[nx]] = min(dp[down_[nx]], dp[i] + 1);
            } else {
                dp[nx] = min(dp[nx], dp[i] + 1);
            }
        }
    }
}

int main() {
    FAST
    cin >> N >> M;
    while (N--) { int a, b; cin >> a >> b; up[a] = b; }
    while (M--) { int a, b; cin >> a >> b; down_[a] = b; }

    fill(dp, dp + 107, INF);
    dp[1] = 0;
    sweep();
    sweep(); // 뱀 반영

    cout << dp[100] << '\n';
    return 0;
}
