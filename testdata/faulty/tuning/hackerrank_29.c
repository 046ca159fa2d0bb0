#include <stdio.h>
#include <string.h>

int now[101], after[101], way[101];

int main()
{
    int t;
    scanf("%d", &t);
    while (t--)
    {
        int i, j, c, p, q, throws, found = -1;
        for (i = 0; i <= 100; i++)
        {
            way[i] = i;
            now[i] = (i == 1);
        }
        for (j = 0; j < 2; j++)
        {
            scanf("%d", &c);
            for (i = 0; i < c; i++)
            {
                scanf("%d %d", &p, &q);
                way[p] = q;
            }
        }
        /* play every possible game at once */
        for (throws = 1; throws <= 100 && found < 0; throws++)
        {
            memset(after, 0, 101);
            for (i = 1; i < 100; i++)
                if (now[i])
                    for (j = i + 1; j <= i + 6 && j <= 100; j++)
                        after[way[j]] = 1;
            memcpy(now, after, sizeof now);
            if (now[100])
                found = throws;
        }
        printf("%d\n", found);
    }
    return 0;
}
