#include <stdio.h>
#include <string.h>
#include <stdlib.h>

int ls[20], le[20], ss[20], se[20];

int rolls_for(int gap)
{
    return (gap + 5) / 6;
}

int main()
{
    int t, n, m, i;
    scanf("%d", &t);
    while (t--)
    {
        int pos = 1, total = 0;
        scanf("%d", &n);
        for (i = 0; i < n; i++) scanf("%d %d", &ls[i], &le[i]);
        scanf("%d", &m);
        for (i = 0; i < m; i++) scanf("%d %d", &ss[i], &se[i]);

        while (pos < 100)
        {
            int pick = -1, gain = 0;
            for (i = 0; i < n; i++)
            {
                if (ls[i] > pos && le[i] - ls[i] > gain)
                {
                    gain = le[i] - ls[i];
                    pick = i;
                }
            }
            if (pick < 0) break;
            total += rolls_for(ls[pick] - pos);
            pos = le[pick];
        }
        printf("%d\n", total + rolls_for(100 - pos));
    }
    return 0;
}
