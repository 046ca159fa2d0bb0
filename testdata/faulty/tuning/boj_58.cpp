#include <bits/stdc++.h>
#define INF 0x3f3f3f3f
#define fastio ios_base::sync_with_stdio(false); cin.tie(NULL)
using namespace std;

int nxt[101], d[101];

int main()
{
	fastio;
	int n, m;
	cin >> n >> m;
	iota(nxt, nxt + 101, 0);
	for (int i = n + m; i--; )
	{
		int a; cin >> a;
		cin >> nxt[a];
	}
	// d[i] : i번 칸에서 100번 칸까지의 최소 횟수
	fill(d, d + 101, INF);
	d[100] = 0;
	for (int i = 99; i >= 1; i--)
		for (int j = 1; j <= 6; j++)
			if (i + j <= 100)
				d[i] = min(d[i], d[nxt[i + j]] + 1);
	cout << d[1];
}
