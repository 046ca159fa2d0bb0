#include <stdio.h>
#include <string.h>
#include <math.h>
#include <stdlib.h>

int go[101], cost[101];

void readpairs()
{
    int k, s, e;
    scanf("%d", &k);
    while (k--) {
        scanf("%d %d", &s, &e);
        go[s] = e;
    }
}

int main() {

    /* Enter your code here. Read input from STDIN. Print output to STDOUT */
    int t, i, d, pass;
    scanf("%d", &t);
    for (i = 1; i <= 100; i++) go[i] = i;
    while (t--) {
        for (i = 1; i <= 100; i++) cost[i] = 9999;
        readpairs(); /* ladders */
        readpairs(); /* snakes */
        cost[1] = 0;
        for (pass = 0; pass < 100; pass++)
            for (i = 1; i < 100; i++)
                for (d = 1; d <= 6 && i + d <= 100; d++)
                    if (cost[i] + 1 < cost[go[i + d]])
                        cost[go[i + d]] = cost[i] + 1;
        printf("%d\n", cost[100]);
    }
    return 0;
}
