#include <iostream>
#include <map>
using namespace std;

map<int, int> mp;
int used[107];
int mini = 100;
int n, m;

// 현재 칸, 굴린 횟수
void bt(int here, int cnt)
{
	if (cnt >= mini) return;
	if (here == 100)
	{
		mini = cnt;
		return;
	}
	for (int i = 1; i <= 6; i++)
	{
		int there = here + i;
		if (there > 100) break;
		if (mp.count(there)) there = mp[there];
		if (used[there]) continue;
		used[there] = 1;
		bt(there, cnt + 1);
		used[there] = 0;
	}
}

int main()
{
	cin >> n >> m;
	for (int i = 0; i < n + m; i++)
	{
		int s, e;
		cin >> s >> e;
		mp[s] = e;
	}
	used[1] = 1;
	bt(1, 0);
	cout << mini << endl;
}
