#include <iostream>
#include <queue>
#include <cstring>
using namespace std;

int N, M;
int Map[107];
int Depth[107];

void Input()
{
	cin >> N >> M;
	for (int i = 0; i < N + M; i++)
	{
		int s, e;
		cin >> s >> e;
		Map[s] = e;
	}
}

void BFS()
{
	memset(Depth, -1, sizeof(Depth));
	queue<int> Q;
	Q.push(1);
	Depth[1] = 0;

	while (Q.empty() == false)
	{
		int Cur = Q.front();
		Q.pop();

		int Next = Cur;
		for (int i = 0; i < 6; i++)
		{
			Next++;
			if (Next > 100) break;
			if (Map[Next] != 0) Next = Map[Next];
			if (Depth[Next] == -1)
			{
				Depth[Next] = Depth[Cur] + 1;
				Q.push(Next);
			}
		}
	}
}

int main()
{
	Input();
	BFS();
	cout << Depth[100] << "\n";
	return 0;
}
