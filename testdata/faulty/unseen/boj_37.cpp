#include <iostream>
#include <queue>
using namespace std;

int N, M;
int from_[101];
bool isStart[101];
int remain[101];
queue<int> Q;

void spread(int land, int c)
{
	for (int p = land - 1; p >= land - 6 && p >= 1; p--)
	{
		if (isStart[p] || remain[p] != -1) continue;
		remain[p] = c;
		Q.push(p);
	}
}

int main()
{
	cin >> N >> M;
	for (int i = 0; i < N + M; i++)
	{
		int a, b;
		cin >> a >> b;
		from_[b] = a;
		isStart[a] = true;
	}
	for (int i = 0; i <= 100; i++) remain[i] = -1;

	// 100번 칸에서 거꾸로 출발
	remain[100] = 0;
	Q.push(100);
	while (!Q.empty())
	{
		int x = Q.front();
		Q.pop();
		if (from_[x] != 0)
			spread(from_[x], remain[x] + 1);
		else
			spread(x, remain[x] + 1);
	}
	cout << remain[1];
	//system("pause");
	return 0;
}
