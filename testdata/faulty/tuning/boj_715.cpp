#include <bits/stdc++.h>
using namespace std;

int L[120], S[120];
int best[120];
int lastLadder, ans = 1e9;

bool worth(int tail) {
    for (int i = 1; i <= 6; i++)
        if (L[tail + i]) return true;
    return false;
}

void dfs(int x, int c) {
    if (x > 100 || c >= best[x]) return;
    best[x] = c;
    if (x > lastLadder) {
        ans = min(ans, c + (105 - x) / 6);
        return;
    }
    for (int i = 6; i > 0; i--) {
        int y = x + i;
        if (L[y]) dfs(L[y], c + 1);
        else if (S[y]) {
            if (worth(S[y])) dfs(S[y], c + 1);
        }
        else dfs(y, c + 1);
    }
}

int main() {
    int n, m, a, b;
    cin >> n >> m;
    for (int i = 0; i < n; i++) {
        cin >> a >> b;
        L[a] = b;
        lastLadder = max(lastLadder, a);
    }
    for (int i = 0; i < m; i++) {
        cin >> a >> b;
        S[a] = b;
    }
    fill(best, best + 120, 1000);
    dfs(1, 0);
    cout << ans;
}
