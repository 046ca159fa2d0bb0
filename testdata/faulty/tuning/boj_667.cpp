#include <iostream>
#include <queue>
#define MAX 101
using namespace std;

int N, M;
int Map[MAX];
int Dist[MAX];
bool Visit[MAX];

void Input()
{
	cin >> N >> M;
	for (int i = 0; i < N + M; i++)
	{
		int a, b; cin >> a >> b;
		Map[a] = b;
	}
}

void BFS()
{
	queue<int> Q;
	Q.push(1);
	Visit[1] = true;
	while (Q.empty() == 0)
	{
		int x = Q.front();
		Q.pop();
		for (int i = 1; i <= 6; i++)
		{
			int nx = x + i;
			if (nx > 100 || Visit[nx] == true) continue;
			Visit[nx] = true;
			if (Map[nx] != 0) nx = Map[nx]; // 사다리 또는 뱀
			Visit[nx] = true;
			Dist[nx] = Dist[x] + 1;
			Q.push(nx);
		}
	}
}

int main(void)
{
	Input();
	BFS();
	cout << Dist[100] << endl;
	return 0;
}
