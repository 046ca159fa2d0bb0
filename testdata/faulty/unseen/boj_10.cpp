#include <cstdio>

struct Edge { int s, e; };

Edge edges[600];
int ecnt = 0;
int portal[101];
int D[101];

int main()
{
    int n, m;
    scanf("%d %d", &n, &m);
    for (int i = 1; i <= 100; i++) {
        portal[i] = i;
        D[i] = 10000;
    }
    for (int i = 0; i < n + m; i++) {
        int u, v;
        scanf("%d %d", &u, &v);
        portal[u] = v;
    }

    // 간선 만들기
    for (int i = 1; i + 6 <= 100; i++) {
        for (int k = 1; k <= 6; k++) {
            edges[ecnt].s = i;
            edges[ecnt].e = portal[i + k];
            ecnt++;
        }
    }

    // 벨만포드 V-1번
    D[1] = 0;
    for (int r = 0; r < 99; r++) {
        for (int i = 0; i < ecnt; i++) {
            if (D[edges[i].e] > D[edges[i].s] + 1)
                D[edges[i].e] = D[edges[i].s] + 1;
        }
    }
    printf("%d\n", D[100]);
    return 0;
}
