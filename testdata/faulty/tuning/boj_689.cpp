#include<iostream>
using namespace std;

int N, M;
int lx[15], ly[15], sx[15], sy[15];
int memo[101];

void Roll(int cur, int cnt)
{
	for (int i = 0; i < N; i++)
		if (lx[i] == cur) cur = ly[i];
	for (int i = 0; i < M; i++)
		if (sx[i] == cur) cur = sy[i];

	if (memo[cur] <= cnt) return;
	memo[cur] = cnt;

	for (int eye = 6; eye >= 1; eye--)
	{
		if (cur + eye <= 100)
			Roll(cur + eye, ++cnt);
	}
}

int main()
{
	cin >> N >> M;
	for (int i = 0; i < N; i++) cin >> lx[i] >> ly[i];
	for (int i = 0; i < M; i++) cin >> sx[i] >> sy[i];
	for (int i = 0; i <= 100; i++) memo[i] = 100000;
	Roll(1, 0);
	cout << memo[100] << "\n";
	//system("pause");
}
