#include <iostream>
#include <cstring>
#include <algorithm>
#define MAX 101
using namespace std;

int N, M;
int warp[MAX];
int cache[MAX];
//bool check[MAX];
int ans = 1e9;

int go(int here)
{
	if (here == 100) return 0;

	int& ret = cache[here];
	if (ret != -1) return ret;
	ret = 1e6;

	int best = 1e6;
	for (int d = 1; d <= 6; d++)
	{
		int there = here + d;
		if (there > 100) continue;
		if (warp[there] != 0)
		{
			best = min(best, go(warp[there]) + 1);
		}
		else
		{
			best = min(best, go(there) + 1);
		}
	}
	return ret = best;
}

int main()
{
	ios::sync_with_stdio(false); cin.tie(NULL);
	memset(cache, -1, sizeof(cache));
	cin >> N >> M;
	while (N--) { int x, y; cin >> x >> y; warp[x] = y; }
	while (M--) { int u, v; cin >> u >> v; warp[u] = v; }

	ans = go(1);
	cout << ans << "\n";
}
