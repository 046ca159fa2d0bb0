#include <stdio.h>

int N, M;
int L[16][2], S[16][2];
int can[102][101]; /* can[t][p] : t번 굴려서 p */

int arrive(int p) {
    int i;
    for (i = 0; i < N; i++) {
        if (L[i][0] == p) return L[i][1];
        if (S[i][0] == p) return S[i][1];
    }
    return p;
}

int main() {
    int i, t, p;
    scanf("%d %d", &N, &M);
    for (i = 0; i < N; i++) scanf("%d %d", &L[i][0], &L[i][1]);
    for (i = 0; i < M; i++) scanf("%d %d", &S[i][0], &S[i][1]);

    can[0][1] = 1;
    for (t = 0; t <= 100; t++) {
        if (can[t][100]) break;
        for (p = 1; p < 100; p++) {
            if (!can[t][p]) continue;
            for (i = 1; i <= 6; i++)
                if (p + i <= 100) can[t + 1][arrive(p + i)] = 1;
        }
    }
    printf("%d", t);
    return 0;
}
