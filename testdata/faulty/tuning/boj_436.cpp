#include <cstdio>

bool can[102][110];
int lx[20], ly[20], su[20], sv[20];

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) scanf("%d %d", &lx[i], &ly[i]);
    for (int i = 0; i < m; i++) scanf("%d %d", &su[i], &sv[i]);

    can[0][1] = true;
    for (int t = 1; t <= 100; t++) {
        for (int p = 1; p < 100; p++) {
            if (!can[t - 1][p]) continue;
            for (int d = 1; d <= 6; d++) can[t][p + d] = true;
        }
        for (int i = 0; i < n; i++) {
            can[t][ly[i]] = can[t][lx[i]];
            can[t][lx[i]] = false;
        }
        for (int i = 0; i < m; i++) {
            if (can[t][su[i]]) {
                can[t][sv[i]] = true;
                can[t][su[i]] == false;
            }
        }
        if (can[t][100]) {
            printf("%d", t);
            return 0;
        }
    }
    return 0;
}
