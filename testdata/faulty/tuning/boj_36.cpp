#include <cstdio>

int to[101];
bool stepped[101];

int main()
{
    int N, M;
    scanf("%d %d", &N, &M);
    for (int i = 1; i <= 100; i++) to[i] = i;
    for (int i = 0; i < N + M; i++)
    {
        int x, y;
        scanf("%d %d", &x, &y);
        to[x] = y;
    }

    int pos = 1, cnt = 0;
    while (pos < 100)
    {
        int best = 0;
        stepped[pos] = true;
        // 주사위 1~6
        for (int k = 1; k <= 6 && pos + k <= 100; k++)
        {
            if (stepped[to[pos + k]]) continue;
            if (to[pos + k] > best)
                best = to[pos + k];
        }
        pos = best;
        cnt++;
    }
    printf("%d\n", cnt);
    return 0;
}
