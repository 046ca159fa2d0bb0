#include <stdio.h>
#include <string.h>
#include <math.h>
#include <stdlib.h>
#define SZ 101
#define MIN(a,b) ((a)<(b)?(a):(b))

int hop[SZ], need[SZ];

static void load(void)
{
    int k, p, q;
    scanf("%d", &k);
    while (k--) {
        scanf("%d %d", &p, &q);
        hop[p] = q;
    }
}

static int pass(void)
{
    int s, f, dirty = 0;
    for (s = 99; s > 0; s--) {
        int v = need[s];
        for (f = s + 1; f <= MIN(s + 6, 100); f++)
            v = MIN(v, 1 + need[hop[f] ? hop[f] : f]);
        dirty |= v != need[s];
        need[s] = v;
    }
    return dirty;
}

int main() {
    int t, i;
    scanf("%d", &t);
    while (t--) {
        memset(hop, 0, SZ);
        load();     /* ladders */
        load();     /* snakes  */
        for (i = 0; i < 100; i++) need[i] = 255;
        need[100] = 0;
        while (pass())
            ;
        printf("%d\n", need[1] < 255 ? need[1] : -1);
    }
    return 0;
}
