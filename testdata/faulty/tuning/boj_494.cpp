#include <iostream>
#include <algorithm>
using namespace std;

int n, m;
int pan[110];
bool chk[110];
int dap = 987654321;

void go(int now, int cnt)
{
	if (cnt >= dap) return;
	if (now == 100)
	{
		dap = cnt;
		return;
	}
	if (chk[now]) return;
	chk[now] = true;

	// 제일 멀리 가는 칸부터 탐색
	int hubo[6], k = 0;
	for (int d = 1; d <= 6; d++)
	{
		if (now + d > 100) break;
		if (pan[now + d] != 0) hubo[k++] = pan[now + d];
		else hubo[k++] = now + d;
	}
	sort(hubo, hubo + k);
	for (int i = k - 1; i >= 0; i--)
		go(hubo[i], cnt + 1);
}

int main()
{
	cin >> n >> m;
	int a, b;
	for (int i = 0; i < n; i++)
	{
		cin >> a >> b;
		pan[a] = b;
	}
	for (int i = 0; i < n; i++)
	{
		cin >> a >> b;
		pan[a] = b;
	}
	go(1, 0);
	cout << dap;
}
