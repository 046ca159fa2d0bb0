#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>

int pan[101];
int rec[101];
int dap = 1000;

void gogo(int here, int num)
{
    int i;
    if (here > 100) return;
    if (pan[here] != 0) here = pan[here];
    if (num >= rec[here]) return; //가지치기
    rec[here] = num;
    if (here == 100)
    {
        dap = num;
        return;
    }
    for (i = 1; i < 6; i++)
    {
        gogo(here + i, num + 1);
    }
}

int main()
{
    int n, m, a, b;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++)
    {
        scanf("%d %d", &a, &b);
        pan[a] = b;
    }
    for (int i = 0; i < n; i++)
    {
        scanf("%d %d", &a, &b);
        pan[a] = b;
    }
    for (int i = 0; i < 101; i++) rec[i] = 1000;
    gogo(1, 0);
    printf("%d", dap);
    return 0;
}
