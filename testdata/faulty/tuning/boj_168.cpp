#include <cstdio>
#include <vector>
using namespace std;

struct Edge { int u, v; };

int main() {
    int L, S;
    scanf("%d%d", &L, &S);
    vector<int> dest(101);
    for (int i = 1; i <= 100; ++i) dest[i] = i;
    for (int i = 0; i < L + S; ++i) {
        int a, b;
        scanf("%d%d", &a, &b);
        dest[a] = b;
    }

    vector<Edge> edges;
    for (int u = 1; u + 6 <= 100; ++u)
        for (int k = 1; k <= 6; ++k)
            edges.push_back({u, dest[u + k]});

    // Bellman-Ford
    vector<int> d(101, 1000);
    d[1] = 0;
    bool again = true;
    while (again) {
        for (const Edge &e : edges) {
            again = d[e.u] + 1 < d[e.v];
            if (again) d[e.v] = d[e.u] + 1;
        }
    }
    printf("%d\n", d[100]);
}
