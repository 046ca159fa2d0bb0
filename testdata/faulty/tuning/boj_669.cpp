#include <cstdio>
#include <algorithm>
using namespace std;

int n, m;
int lx[16], ly[16];
int sx[16], sy[16];
int memo[101];
int best = 17;

int findLadder(int p) {
    for (int i = 0; i < n; i++) {
        if (lx[i] == p) return i;
    }
    return -1;
}

int findSnake(int p) {
    for (int i = 0; i < m; i++) {
        if (sx[i] == p) return i;
    }
    return -1;
}

void go(int pos, int cnt) {
    if (cnt >= best) return;
    if (pos == 100) {
        best = min(best, cnt);
        return;
    }
    if (memo[pos] != -1 && memo[pos] <= cnt) return;
    memo[pos] = cnt;

    for (int d = 6; d >= 1; d--) {
        int np = pos + d;
        if (np > 100) continue;
        int l = findLadder(np);
        int s = findSnake(np);
        if (l != -1) {
            go(ly[l], cnt + 1);
            if (ly[l] > pos + 12) break;
        }
        else if (s != -1) {
            go(sy[s], cnt + 1);
        }
        else {
            go(np, cnt + 1);
        }
    }
}

int main() {
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) scanf("%d %d", &lx[i], &ly[i]);
    for (int i = 0; i < m; i++) scanf("%d %d", &sx[i], &sy[i]);
    for (int i = 0; i <= 100; i++) memo[i] = -1;

    go(1, 0);
    printf("%d\n", best);
    return 0;
}
