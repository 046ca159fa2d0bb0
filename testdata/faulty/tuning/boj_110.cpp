#include <iostream>
#include <queue>
using namespace std;

int warp[101];
int dist[101];
bool check[101];

void bfs(int start)
{
	queue<int> q;
	q.push(start);

	while (!q.empty())
	{
		int cur = q.front();
		q.pop();
		check[cur] = true;

		if (cur == 100) return;

		for (int i = 1; i <= 6; i++)
		{
			int next = cur + i;
			if (next > 100) break;
			if (warp[next] != 0) next = warp[next];
			if (check[next]) continue;

			dist[next] = dist[cur] + 1;
			q.push(next);
		}
	}
}

int main()
{
	int N, M;
	cin >> N >> M;
	for (int i = 0; i < N + M; i++)
	{
		int a, b;
		cin >> a >> b;
		warp[a] = b;
	}
	bfs(1);
	cout << dist[100] << endl;
	return 0;
}
