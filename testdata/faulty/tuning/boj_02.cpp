#include <iostream>
#include <queue>
#include <vector>
using namespace std;

int main()
{
	int n, m;
	cin >> n >> m;

	vector<int> board(101);
	vector<int> dist(101, -1);
	for (int i = 1; i <= 100; i++)
		board[i] = i;
	for (int i = 0; i < n + m; i++)
	{
		int a, b;
		cin >> a >> b;
		board[a] = b;
	}

	queue<int> q;
	q.push(1);
	dist[1] = 0;
	while (!q.empty())
	{
		int x = q.front();
		q.pop();
		for (int k = 1; k <= 6; k++)
		{
			int y = board.at(x + k);
			if (y > 100) continue;
			if (dist[y] == -1)
			{
				dist[y] = dist[x] + 1;
				q.push(y);
			}
		}
	}
	cout << dist[100] << endl;
	return 0;
}
