#include <bits/stdc++.h>
using namespace std;
typedef pair<int, int> pii;

int main()
{
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int N, M;
    cin >> N >> M;
    map<int, int> link;
    for (int i = 0, u, v; i < N + M; ++i)
    {
        cin >> u >> v;
        link[u] = v;
    }

    vector<int> dist(101, 987654321);
    vector<bool> done(101, false);
    priority_queue<pii> pq;
    dist[1] = 0;
    pq.push({0, 1});

    while (!pq.empty())
    {
        int cost = pq.top().first;
        int here = pq.top().second;
        pq.pop();
        if (done[here]) continue;
        done[here] = true;

        for (int k = 1; k <= 6 && here + k <= 100; ++k)
        {
            int there = link.count(here + k) ? link[here + k] : here + k;
            if (dist[there] > cost + 1)
            {
                dist[there] = cost + 1;
                pq.push({cost + 1, there});
            }
        }
    }
    cout << dist[100];
    return 0;
}
