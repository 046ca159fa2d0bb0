#include <cstdio>
#include <queue>
#include <vector>
#include <cstring>
#define pii pair<int,int>
#define X first
#define Y second
using namespace std;

vector<pii> g[105];
int dist[105], warp[105];
bool done[105];

void dijk(int st)
{
    memset(dist, 0x3f, sizeof(dist));
    priority_queue<pii> pq;
    dist[st] = 0;
    pq.push({ 0, st });
    while (!pq.empty())
    {
        int cost = pq.top().X;
        int here = pq.top().Y;
        pq.pop();
        if (done[here]) continue;
        done[here] = true;
        for (auto& e : g[here])
        {
            int there = e.X, nc = cost + e.Y;
            if (nc < dist[there])
            {
                dist[there] = nc;
                pq.push({ nc, there });
            }
        }
    }
}

int main()
{
    //freopen("input.txt", "r", stdin);
    int n, m;
    scanf("%d%d", &n, &m);
    for (int i = 0; i < n + m; i++)
    {
        int a, b;
        scanf("%d%d", &a, &b);
        warp[a] = 1;
        g[a].push_back({ b, 0 });
    }
    for (int i = 1; i < 100; i++)
    {
        if (warp[i]) continue;
        for (int j = i + 1; j <= i + 6 && j <= 100; j++) g[i].push_back({ j, 1 });
    }
    dijk(1);
    printf("%d", dist[100]);
}
