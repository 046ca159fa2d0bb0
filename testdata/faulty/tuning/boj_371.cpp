#include <iostream>
#include <queue>
using namespace std;

int L[15][2];
int S[15][2];
int visited[101];
int N, M;

int main()
{
	ios::sync_with_stdio(false);
	cin.tie(NULL);
	cin >> N >> M;
	for (int i = 0; i < N; i++)
		cin >> L[i][0] >> L[i][1];
	for (int i = 0; i < M; i++)
		cin >> S[i][0] >> S[i][1];

	queue<int> q;
	q.push(1);
	visited[1] = 1;
	while (!q.empty())
	{
		int cur = q.front();
		q.pop();
		bool moved = false;
		for (int i = 1; i < 7; i++)
		{
			int nx = cur + i;
			if (nx < 1 || nx > 100) continue;
			for (int j = 0; j < N; j++)
			{
				if (L[j][0] == nx) // 사다리 타기
				{
					moved = true;
					if (visited[L[j][1]] == 0)
					{
						visited[L[j][1]] = visited[cur] + 1;
						q.push(L[j][1]);
					}
				}
			}
			for (int j = 0; j < M; j++)
			{
				if (S[j][0] == nx) // 뱀 타기
				{
					moved = true;
					if (visited[S[j][1]] == 0)
					{
						visited[S[j][1]] = visited[cur] + 1;
						q.push(S[j][1]);
					}
				}
			}
			if (!moved && visited[nx] == 0)
			{
				visited[nx] = visited[cur] + 1;
				q.push(nx);
			}
		}
	}
	cout << visited[100] - 1;
}
