#include <iostream>
#include <queue>
#include <map>
using namespace std;

map<int, int> tele;
bool check[101];

int BFS()
{
	queue<pair<int, int>> Q; // 위치, 횟수
	Q.push(make_pair(1, 0));
	check[1] = true;

	while (Q.empty() == false)
	{
		int loc = Q.front().first;
		int cnt = Q.front().second;
		Q.pop();

		if (loc == 100) return cnt;

		for (int i = 1; i <= 6; i++)
		{
			int nloc = loc + i;
			if (nloc > 100) break;

			if (tele.find(nloc) != tele.end())
			{
				if (check[tele[nloc]]) break;
				check[tele[nloc]] = true;
				Q.push(make_pair(tele[nloc], cnt + 1));
			}
			else if (!check[nloc])
			{
				check[nloc] = true;
				Q.push(make_pair(nloc, cnt + 1));
			}
		}
	}
	return -1;
}

int main()
{
	int L, S;
	cin >> L >> S;
	for (int i = 0; i < L + S; i++)
	{
		int x, y;
		cin >> x >> y;
		tele[x] = y;
	}
	cout << BFS() << endl;
	return 0;
}
