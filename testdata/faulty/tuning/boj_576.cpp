#include <iostream>
#include <algorithm>
using namespace std;

const int MAX = 101;
const int INF = 987654321;

int N, M;
int warp[MAX];
int cost[MAX][MAX];

void Input()
{
	cin >> N >> M;
	for (int i = 0; i < N + M; i++)
	{
		int s, e;
		cin >> s >> e;
		warp[s] = e;
	}
}

void Init()
{
	for (int i = 1; i < MAX; i++)
		for (int j = 1; j < MAX; j++)
			cost[i][j] = (i == j) ? 0 : INF;

	for (int i = 1; i < MAX; i++)
	{
		if (warp[i])
		{
			cost[i][warp[i]] = 0;
			continue;
		}
		for (int d = 1; d <= 6 && i + d < MAX; d++)
			cost[i][i + d] = 1;
	}
}

// 정점이 100개라서 플로이드로 충분
void Solve()
{
	for (int i = 1; i < MAX; i++)
		for (int j = 1; j < MAX; j++)
			for (int k = 1; k < MAX; k++)
				cost[i][j] = min(cost[i][j], cost[i][k] + cost[k][j]);

	cout << cost[1][100] << endl;
}

int main()
{
	Input();
	Init();
	Solve();
	return 0;
}
