#include <stdio.h>
#include <string.h>

struct pair { int s, e; };
struct pair L[16], S[16];
int n, m;

int land(int x)
{
    int i;
    for (i = 0; i < n; i++)
        if (L[i].s == x) return L[i].e;
    for (i = 0; i < n; i++)
        if (S[i].s == x) return S[i].e;
    return x;
}

int main()
{
    int now[101] = {0}, next[101];
    int i, k, turn = 0;
    scanf("%d%d", &n, &m);
    for (i = 0; i < n; i++) scanf("%d%d", &L[i].s, &L[i].e);
    for (i = 0; i < m; i++) scanf("%d%d", &S[i].s, &S[i].e);

    now[0] = 1;
    while (now[100] == 0 && turn < 200) {
        memset(next, 0, sizeof(next));
        for (i = 0; i < 100; i++) {
            if (now[i] == 0) continue;
            for (k = 1; k <= 6; k++) {
                if (i + k <= 100) next[land(i + k)] = 1;
            }
        }
        memcpy(now, next, sizeof(now));
        turn++;
        /* printf("turn %d\n", turn); */
    }
    printf("%d\n", turn);
    return 0;
}
