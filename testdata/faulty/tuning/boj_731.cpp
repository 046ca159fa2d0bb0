#include<iostream>
#include<queue>
#include<cstring>
using namespace std;
int arr[101];
int dist[101];
void BFS()
{
	queue<int> Q;
	Q.push(1);
	dist[1] = 0;
	while (Q.empty() == 0)
	{
		int x = Q.front();
		Q.pop();
		for (int k = 1; k <= 6; k++)
		{
			int nx = x + k;
			if (nx > 100 || dist[nx] != -1) continue;
			dist[nx] = dist[x] + 1;
			if (arr[nx] == 0) Q.push(nx);
			else
			{
				dist[arr[nx]] = dist[nx];
				Q.push(arr[nx]);
			}
		}
	}
}
int main()
{
	memset(dist, -1, sizeof(dist));
	int N, M; cin >> N >> M;
	for (int i = 0; i < N + M; i++)
	{
		int a, b; cin >> a >> b;
		arr[a] = b;
	}
	BFS();
	cout << dist[100] << "\n";
}
