#include <stdio.h>
#define INF 100000

typedef struct {
    int s, e, w;
} Edge;

Edge edge[1000];
int ec = 0;
int d[101];

void add(int s, int e, int w)
{
    edge[ec].s = s;
    edge[ec].e = e;
    edge[ec].w = w;
    ec++;
}

int main(void)
{
    int n, m, i, j, a, b;
    scanf("%d %d", &n, &m);

    for (i = 0; i < n + m; i++) {
        scanf("%d %d", &a, &b);
        add(a, b, 0);
    }
    for (i = 1; i < 100; i++) {
        for (j = 1; j <= 6; j++) {
            if (i + j <= 100)
                add(i, i + j, 1);
        }
    }

    for (i = 1; i <= 100; i++) d[i] = INF;
    d[1] = 0;

    /* 벨만포드 */
    for (i = 0; i < 99; i++) {
        for (j = 0; j < ec; j++) {
            if (d[edge[j].s] == INF) continue;
            if (d[edge[j].e] > d[edge[j].s] + edge[j].w)
                d[edge[j].e] = d[edge[j].s] + edge[j].w;
        }
    }
    printf("%d\n", d[100]);
    return 0;
}
