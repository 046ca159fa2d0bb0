#include <iostream>
#include <vector>
#include <queue>
#define INF 987654321
using namespace std;

vector<pair<int, int>> adj[101];
int Dist[101];
bool Done[101];
int N, M;

void Input()
{
	cin >> N >> M;
	for (int i = 0; i < N + M; i++)
	{
		int a, b;
		cin >> a >> b;
		adj[a].push_back({ b, 0 });
	}
	for (int i = 1; i <= 100; i++)
	{
		Dist[i] = INF;
		if (!adj[i].empty()) continue;
		for (int j = 1; j <= 6; j++)
			if (i + j <= 100) adj[i].push_back({ i + j, 1 });
	}
}

// 다익스트라
void Solution()
{
	priority_queue<pair<int, int>> pq;
	Dist[1] = 0;
	pq.push({ 0, 1 });
	while (pq.empty() == 0)
	{
		int Cur = pq.top().second;
		pq.pop();
		if (Done[Cur]) continue;
		Done[Cur] = true;

		for (int i = 0; i < adj[Cur].size(); i++)
		{
			int Next = adj[Cur][i].first;
			int nCost = Dist[Cur] + adj[Cur][i].second;
			if (Dist[Next] > nCost)
			{
				Dist[Next] = nCost;
				pq.push({ nCost, Next });
			}
		}
	}
	cout << Dist[100] << endl;
}

int main(void)
{
	//freopen("Input.txt", "r", stdin);
	Input();
	Solution();
	return 0;
}
