#include <iostream>
#include <queue>
using namespace std;

int N, M;
int warp[101];
bool check[101];

int main(void)
{
	ios::sync_with_stdio(false);
	cin.tie(NULL);

	cin >> N >> M;
	for (int i = 0; i < N + M; i++)
	{
		int from, to;
		cin >> from >> to;
		warp[from] = to;
	}

	queue<pair<int, int>> q;
	q.push(make_pair(1, 0));

	while (!q.empty())
	{
		int pos = q.front().first;
		int cnt = q.front().second;
		q.pop();
		check[pos] = true;

		if (pos == 100)
		{
			cout << cnt << "\n";
			break;
		}

		// 주사위 굴리기
		for (int i = 1; i <= 6; i++)
		{
			int npos = pos + i;
			if (npos > 100) continue;
			if (warp[npos] != 0)
			{
				q.push(make_pair(warp[npos], cnt + 1));
			}
			else if (!check[npos])
			{
				q.push(make_pair(npos, cnt + 1));
			}
		}
	}
	return 0;
}
