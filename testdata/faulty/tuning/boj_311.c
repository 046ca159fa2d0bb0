#include <stdio.h>

struct edge { int from, to; };

struct edge list[700];
int total;
int link_to[101], cost[101];

int relax(struct edge e) {
    if (cost[e.from] + 1 >= cost[e.to]) return 0;
    cost[e.to] = cost[e.from] + 1;
    return 1;
}

int main(void) {
    int n, m, i, k, a, b, changed;
    scanf("%d %d", &n, &m);
    for (i = 1; i <= 100; i++) {
        link_to[i] = i;
        cost[i] = 10000;
    }
    for (i = 0; i < n + m; i++) {
        scanf("%d %d", &a, &b);
        link_to[a] = b;
    }
    for (i = 1; i < 100; i++)
        for (k = 1; k <= 6 && i + k <= 100; k++) {
            list[total].from = i;
            list[total++].to = link_to[i + k];
        }
    cost[1] = 0;
    do {
        changed = 0;
        for (i = 0; i < total; i++)
            changed = relax(list[i]);
    } while (changed);
    printf("%d\n", cost[100]);
    return 0;
}
