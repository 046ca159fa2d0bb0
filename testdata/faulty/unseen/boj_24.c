#include <stdio.h>
#include <string.h>

char A[101][101], R[101][101];
int go[101];

void mul(char c[][101], char a[][101], char b[][101])
{
    int i, j, k;
    for (i = 1; i <= 100; i++)
        for (j = 100; j >= 1; j--) {
            char s = 0;
            for (k = 1; k <= 100 && !s; k++) s = a[i][k] & b[k][j];
            c[i][j] = s;
        }
}

int main(void)
{
    int n, m, i, j, k, a, b;
    scanf("%d%d", &n, &m);
    for (i = 1; i <= 100; i++) go[i] = i;
    for (i = 0; i < n + m; i++) {
        scanf("%d%d", &a, &b);
        go[a] = b;
    }
    for (i = 1; i < 100; i++)
        for (j = 1; j <= 6; j++)
            if (i + j <= 100) A[i][go[i + j]] = 1;

    /* 인접행렬 k제곱 = k번 만에 갈 수 있는지 */
    memcpy(R, A, sizeof(A));
    for (k = 1; k < 100 && !R[1][100]; k++)
        mul(R, R, A);
    printf("%d\n", k);
    return 0;
}
