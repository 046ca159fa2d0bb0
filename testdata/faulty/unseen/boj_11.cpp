#include <cstdio>
#include <queue>
#include <vector>
using namespace std;
typedef pair<int, int> pii;

vector<int> adj[101];
int to[101], dist[101];
bool done[101];

int main()
{
    int n, m;
    scanf("%d%d", &n, &m);
    for (int i = 0, a, b; i < n + m; i++) {
        scanf("%d%d", &a, &b);
        to[a] = b;
    }
    for (int i = 1; i <= 100; i++) {
        dist[i] = 1 << 20;
        for (int j = i + 1; j <= i + 6 && j <= 100; j++)
            adj[i].push_back(to[j] ? to[j] : j);
    }

    priority_queue<pii> pq;
    dist[1] = 0;
    pq.push({0, 1});
    while (!pq.empty()) {
        int c = pq.top().first, u = pq.top().second;
        pq.pop();
        if (done[u]) continue;
        done[u] = true;
        for (int v : adj[u]) {
            if (dist[v] > c + 1) {
                dist[v] = c + 1;
                pq.push({dist[v], v});
            }
        }
    }
    printf("%d", dist[100]);
}
