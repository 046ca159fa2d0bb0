#include <iostream>
#include <queue>
using namespace std;

int N, M;
int arr[101];
int cnt[101];
bool visit_[101];

void Input()
{
	cin >> N >> M;
	for (int i = 0; i < N + M; i++)
	{
		int from, to;
		cin >> from >> to;
		arr[from] = to;
	}
}

void BFS()
{
	queue<int> q;
	q.push(1);
	visit_[1] = true;

	while (!q.empty())
	{
		int now = q.front();
		q.pop();
		if (now == 100) return;

		for (int i = 1; i < 7; i++)
		{
			int next = now + i;
			if (next > 100 || visit_[next]) continue;
			if (arr[next] != 0) // 뱀 또는 사다리
				next = arr[next];
			visit_[next] = true;
			cnt[next] = cnt[now] + 1;
			q.push(next);
		}
	}
}

int main()
{
	Input();
	BFS();
	cout << cnt[100];
}
