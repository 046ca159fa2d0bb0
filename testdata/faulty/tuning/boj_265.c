#include <stdio.h>
#define INF 987654321

typedef struct { int from, to; } Edge;

Edge edges[700];
int warp[101], dist[101], ecnt;

int main(void)
{
	int n, m, i, k, a, b, updated;

	scanf("%d %d", &n, &m);
	for (i = 1; i <= 100; i++) {
		warp[i] = i;
		dist[i] = INF;
	}
	for (i = 0; i < n + m; i++) {
		scanf("%d %d", &a, &b);
		warp[a] = b;
	}
	for (i = 1; i < 100; i++)
		for (k = 1; k <= 6 && i + k <= 100; k++) {
			edges[ecnt].from = i;
			edges[ecnt++].to = warp[i + k];
		}

	/* Bellman-Ford */
	dist[1] = 0;
	do {
		updated = 0;
		for (i = 0; i < ecnt; i++) {
			a = edges[i].from;
			b = edges[i].to;
			if (dist[a] != INF && dist[b] == INF) {
				dist[b] = dist[a] + 1;
				updated = 1;
			}
		}
	} while (updated);

	printf("%d\n", dist[100]);
	return 0;
}
