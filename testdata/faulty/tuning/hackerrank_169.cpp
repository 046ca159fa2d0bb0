#include <iostream>
#include <algorithm>
using namespace std;

int ladder[101];
int snake[101];
int dp[101];

int solve(int pos)
{
	if (pos == 100)
		return 0;
	if (dp[pos] != -1)
		return dp[pos];
	int mini = 1000;
	for (int i = 1; i <= 6; i++)
	{
		int np = pos + i;
		if (np > 100)
			break;
		if (snake[np] != 0)
			continue;
		if (ladder[np] != 0)
			np = ladder[np];
		mini = min(mini, 1 + solve(np));
	}
	return dp[pos] = mini;
}

int main()
{
	int t;
	cin >> t;
	while (t--)
	{
		for (int i = 0; i <= 100; i++)
		{
			dp[i] = -1;
			snake[i] = 0;
		}
		int n, m, s, e;
		cin >> n;
		for (int i = 0; i < n; i++)
		{
			cin >> s >> e;
			ladder[s] = e;
		}
		cin >> m;
		for (int i = 0; i < m; i++)
		{
			cin >> s >> e;
			snake[s] = e;
		}
		int ans = solve(1);
		if (ans >= 1000)
			cout << -1 << endl;
		else
			cout << ans << endl;
	}
}
