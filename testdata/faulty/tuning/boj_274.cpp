#include <cstdio>
#include <vector>

struct Edge { int from, to, cost; };

const int INF = 987654321;
std::vector<Edge> edges;
bool special[101];
int D[101];

int main()
{
	int N, M;
	scanf("%d %d", &N, &M);
	for (int i = 0; i < N + M; ++i) {
		int s, e;
		scanf("%d %d", &s, &e);
		edges.push_back({ s, e, 0 });
		special[s] = true;
	}
	for (int v = 1; v <= 100; ++v) {
		D[v] = INF;
		if (special[v]) continue;
		for (int k = 1; k <= 6 && v + k <= 100; ++k)
			edges.push_back({ v, v + k, 1 });
	}

	// Bellman-Ford
	D[1] = 0;
	for (int it = 0; it < N - 1; ++it) {
		for (const Edge& e : edges) {
			if (D[e.from] == INF) continue;
			if (D[e.from] + e.cost < D[e.to])
				D[e.to] = D[e.from] + e.cost;
		}
	}
	printf("%d", D[100]);
	return 0;
}
