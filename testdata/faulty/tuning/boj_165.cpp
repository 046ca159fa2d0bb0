#include <bits/stdc++.h>
using namespace std;

int N, M;
int nxt[101];
int cache[101];

// here에서 100까지 굴려야 하는 횟수
int solve(int here) {
    if (here == 100) return 0;
    int& ret = cache[here];
    if (ret != -1) return ret;
    ret = 987654321;
    for (int d = 1; d <= 6; d++) {
        int there = here + d;
        if (there > 100) break;
        if (nxt[there]) there = nxt[there];
        ret = min(ret, solve(there) + 1);
    }
    return ret;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    cin >> N >> M;
    for (int i = 0, u, v; i < N + M; i++) {
        cin >> u >> v;
        nxt[u] = v;
    }
    memset(cache, -1, sizeof(cache));
    cout << solve(1);
}
