#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

struct Edge { int to, w; };
vector<Edge> adj[101];
int dist[101];
bool visited[101];

void dijkstra(int start)
{
    priority_queue<pair<int, int> > pq;
    pq.push(make_pair(0, start));
    visited[start] = true;
    while (!pq.empty())
    {
        int cost = -pq.top().first;
        int here = pq.top().second;
        pq.pop();
        for (int i = 0; i < (int)adj[here].size(); i++)
        {
            Edge e = adj[here][i];
            if (visited[e.to]) continue;
            visited[e.to] = true;
            dist[e.to] = cost + e.w;
            pq.push(make_pair(-dist[e.to], e.to));
        }
    }
}

int main()
{
    int N, M;
    scanf("%d %d", &N, &M);
    for (int i = 0; i < N + M; i++)
    {
        int x, y;
        scanf("%d %d", &x, &y);
        adj[x].push_back({ y, 0 });
    }
    for (int i = 1; i < 100; i++)
    {
        if (!adj[i].empty()) continue;
        for (int j = i + 1; j <= i + 6 && j <= 100; j++)
            adj[i].push_back({ j, 1 });
    }
    dijkstra(1);
    printf("%d", dist[100]);
}
