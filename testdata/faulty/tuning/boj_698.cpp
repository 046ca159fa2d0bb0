#include <iostream>
#include <queue>
#include <vector>
using namespace std;

vector<pair<int, int>> sa;
vector<pair<int, int>> bam;
int check[300];
int res = 0;

int main(void)
{
	int n, m;
	cin >> n >> m;
	sa.resize(n);
	bam.resize(m);
	for (int i = 0; i < n; i++) cin >> sa[i].first >> sa[i].second;
	for (int i = 0; i < m; i++) cin >> bam[i].first >> bam[i].second;

	queue<pair<int, int>> q;
	q.push({ 1, 0 });
	while (!q.empty())
	{
		int x = q.front().first;
		int c = q.front().second;
		q.pop();
		if (x == 100)
		{
			res = c;
			break;
		}
		for (int i = 0; i < 6; i++)
		{
			x++;
			if (x > 100) break;
			for (int j = 0; j < sa.size(); j++)
				if (sa[j].first == x) x = sa[j].second;
			for (int j = 0; j < bam.size(); j++)
				if (bam[j].first == x) x = bam[j].second;
			if (check[x] == 0)
			{
				check[x] = 1;
				q.push({ x, c + 1 });
			}
		}
	}
	cout << res << '\n';
}
