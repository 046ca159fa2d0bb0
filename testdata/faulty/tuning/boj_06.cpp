#include <bits/stdc++.h>
#define FOR(i,a,b) for(int i=(a);i<=(b);i++)
#define INF 987654321
using namespace std;

int dp[110], go[110];

int main() {
    ios::sync_with_stdio(0); cin.tie(0);
    int n, m; cin >> n >> m;
    FOR(i,1,n+m) {
        int a, b; cin >> a >> b;
        go[a] = b;
    }
    FOR(i,2,109) dp[i] = INF;
    FOR(i,1,99) {
        if (go[i]) continue;
        FOR(j,1,6) {
            int t = go[i+j] ? go[i+j] : i+j;
            dp[t] = min(dp[t], dp[i]+1);
        }
    }
    cout << dp[100];
}
