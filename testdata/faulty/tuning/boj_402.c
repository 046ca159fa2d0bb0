#include <stdio.h>

int lx[15], ly[15];
int su[15], sv[15];
int n, m;

int check(int p)
{
    int i;
    for (i = 0; i < n; i++) {
        if (lx[i] == p)
            return ly[i];
    }
    for (i = 0; i < m; i++) {
        if (su[i] == p)
            return sv[i];
    }
    return p;
}

int main(void)
{
    int i;
    int player = 0;
    int turn = 0;
    int d1, d2, d3, d4, d5, d6, max;

    scanf("%d %d", &n, &m);
    for (i = 0; i < n; i++)
        scanf("%d %d", &lx[i], &ly[i]);
    for (i = 0; i < m; i++)
        scanf("%d %d", &su[i], &sv[i]);

    while (player < 100) {
        d1 = check(player + 1);
        d2 = check(player + 2);
        d3 = check(player + 3);
        d4 = check(player + 4);
        d5 = check(player + 5);
        d6 = check(player + 6);

        max = d1;
        if (d2 > max) max = d2;
        if (d3 > max) max = d3;
        if (d4 > max) max = d4;
        if (d5 > max) max = d5;
        if (d6 > max) max = d6;

        player = max;
        turn++;
        //printf("turn %d : %d\n", turn, player);
    }
    printf("%d", turn);
    return 0;
}
