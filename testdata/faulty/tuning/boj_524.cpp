// 16928.cpp : 이 파일에는 'main' 함수가 포함됩니다. 거기서 프로그램 실행이 시작되고 종료됩니다.
//

#include <cstdio>
#include <vector>
#include <climits>
#include <queue>
using namespace std;

struct Edge {
    int from, to, cost;
};

vector<Edge> edges;
long long upper[101];
bool special[101];

void addEdge(int a, int b, int c = 1) {
    edges.push_back({ a, b, c });
}

bool bellman(int src) {
    for (int i = 1; i <= 100; i++) upper[i] = INT_MAX;
    upper[src] = 0;
    bool cycle = false;
    for (int it = 1; it <= 100; it++) {
        for (Edge& e : edges) {
            if (upper[e.from] == INT_MAX) continue;
            if (upper[e.to] > upper[e.from] + e.cost) {
                upper[e.to] = upper[e.from] + e.cost;
                if (it == 100) cycle = true;
            }
        }
    }
    return cycle;
}

int main()
{
    int L, S;
    scanf("%d %d", &L, &S);
    for (int i = 0; i < L + S; i++) {
        int p, q;
        scanf("%d %d", &p, &q);
        special[p] = true;
        addEdge(p, q);
    }
    for (int v = 1; v < 100; v++) {
        if (special[v]) continue;
        for (int k = 1; k <= 6 && v + k <= 100; k++)
            addEdge(v, v + k);
    }
    bellman(1);
    printf("%lld\n", upper[100]);
}
