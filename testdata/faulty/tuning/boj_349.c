#include <stdio.h>
#define MIN(a,b) ((a)<(b)?(a):(b))

int L[16][2], S[16][2];
int d[120];
int n, m;

int main(void)
{
    int i, j, k, flag;
    scanf("%d %d", &n, &m);
    for (i = 0; i < n; i++) scanf("%d %d", &L[i][0], &L[i][1]);
    for (i = 0; i < m; i++) scanf("%d %d", &S[i][0], &S[i][1]);
    for (i = 0; i < 120; i++) d[i] = 999;
    d[1] = 0;

    for (i = 1; i < 100; i++)
    {
        if (d[i] == 999) continue;
        flag = 0;
        for (k = 0; k < n; k++)
        {
            if (L[k][0] == i)
            {
                d[L[k][1]] = MIN(d[L[k][1]], d[i]);
                flag = 1;
            }
        }
        for (k = 0; k < m; k++)
        {
            if (S[k][0] == i)
            {
                flag = 2;
                if (d[S[k][1]] >= d[i])
                {
                    d[S[k][1]] = d[i];
                    i = S[k][1] - 1; /* 꼬리부터 다시 계산 */
                }
                break;
            }
        }
        if (flag) continue;
        for (j = 1; j <= 6; j++)
            d[i + j] = MIN(d[i + j], d[i] + 1);
    }
    printf("%d\n", d[100]);
    return 0;
}
