#include <iostream>
#include <queue>
using namespace std;

int arr[11][11];
int check[101];
int ans;

int& cell(int k)
{
	return arr[(k - 1) / 10][(k - 1) % 10];
}

int main()
{
	int n, m;
	int t1, t2;
	cin >> n >> m;
	for (int i = 0; i < n; i++)
	{
		cin >> t1 >> t2;
		cell(t1) = t2;
	}
	for (int i = 0; i < m; i++)
	{
		cin >> t1 >> t2;
		cell(t1) = t2;
		check[t1] = 1;
	}

	queue<int> qpos; //위치
	queue<int> qcnt; //횟수
	qpos.push(1);
	qcnt.push(0);
	while (qpos.empty() == false)
	{
		int p = qpos.front();
		ans = qcnt.front();
		qpos.pop();
		qcnt.pop();
		if (p == 100)
			break;
		for (int i = 6; i > 0; i--)
		{
			if (p + i > 100) continue;
			if (check[p + i] == 1) continue;
			check[p + i] = 1;
			qpos.push(cell(p + i) == 0 ? p + i : cell(p + i));
			qcnt.push(ans + 1);
		}
	}
	cout << ans;
}
