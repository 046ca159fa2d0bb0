/* BOJ 16928
 * ok[k][p] : k번 던져서 p에 올 수 있으면 1 */
#include <stdio.h>

char ok[102][101];
int from[40], to[40];
int N, M;

int go(int p) {
    int i;
    for (i = 0; i < N + M; i++)
        if (from[i] == p) return to[i];
    return p;
}

int main() {
    int i, k, p;
    scanf("%d %d", &N, &M);
    for (i = 0; i < N; i++) scanf("%d %d", &from[i], &to[i]);
    for (i = 0; i < M; i++) scanf("%d %d", &from[i], &to[i]);

    ok[0][0] = 1;
    for (k = 0; k <= 100; k++) {
        if (ok[k][100]) break;
        for (p = 0; p < 100; p++) {
            if (!ok[k][p]) continue;
            for (i = 1; i <= 6; i++)
                if (p + i <= 100) ok[k + 1][go(p + i)] = 1;
        }
    }
    printf("%d\n", k);
    return 0;
}
