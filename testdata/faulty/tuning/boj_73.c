#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>
#include <stdlib.h>

int que[10000], dep[10000];
int f = 0, r = 0;
int sa[16][2], sn[16][2];
int gat[101];

void enq(int a, int b)
{
    if (gat[a] == 1) return;
    gat[a] = 1;
    que[r] = a;
    dep[r] = b;
    r++;
}

int main(void)
{
    int n, m, i, j, k, w1, w2, temp;
    scanf("%d %d", &n, &m);
    for (i = 0; i < n; i++) scanf("%d %d", &sa[i][0], &sa[i][1]);
    for (i = 0; i < m; i++) scanf("%d %d", &sn[i][0], &sn[i][1]);

    enq(1, 0);
    while (f != r)
    {
        if (que[f] == 100) break;
        for (i = 1; i <= 6; i++)
        {
            k = que[f] + i;
            if (k > 100) break;
            w1 = -1; w2 = -1;
            for (j = 0; j < n; j++)
                if (sa[j][0] == k) w1 = j;
            for (j = 0; j < m; j++)
                if (sn[j][0] == k) w2 = j;

            if (w1 != -1)
                enq(sa[w1][1], dep[f] + 1);
            if (w2 != -1)
                enq(sn[w2][1], dep[f] + 1);
            else
                enq(k, dep[f] + 1);
        }
        f++;
    }
    /* for (i = 0; i < r; i++) printf("%d ", que[i]); */
    printf("%d\n", dep[f]);
    return 0;
}
