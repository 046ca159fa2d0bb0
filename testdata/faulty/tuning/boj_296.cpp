#include <iostream>
#include <queue>
#include <vector>
#define pii pair<int, int>
using namespace std;

int portal[101];
bool done[101];

int dijkstra(int src)
{
	vector<int> dist(101, 987654321);
	priority_queue<pii> pq;
	dist[src] = 0;
	pq.push({ 0, src });
	while (!pq.empty())
	{
		int cost = pq.top().first;
		int here = pq.top().second;
		pq.pop();
		if (done[here]) continue;
		done[here] = true;
		for (int i = 1; i <= 6 && here + i <= 100; i++)
		{
			int there = portal[here + i] ? portal[here + i] : here + i;
			if (dist[there] > cost + 1)
			{
				dist[there] = cost + 1;
				pq.push({ cost + 1, there });
			}
		}
	}
	return dist[100];
}

int main()
{
	int N, M, x, y;
	cin >> N >> M;
	while (N--) { cin >> x >> y; portal[x] = y; }
	while (M--) { cin >> x >> y; portal[x] = y; }
	cout << dijkstra(1);
	return 0;
}
