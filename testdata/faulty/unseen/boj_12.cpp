#include <stdio.h>

int dp[120], to[120];

int main()
{
	int N, M, x, y;
	scanf("%d %d", &N, &M);
	for (int i = 0; i < N; i++) { scanf("%d %d", &x, &y); to[x] = y; }
	for (int i = 0; i < M; i++) { scanf("%d %d", &x, &y); to[x] = y; }
	for (int i = 2; i < 120; i++) dp[i] = 10000;

	for (int i = 1; i < 100; i++)
	{
		if (to[i] > i) // 사다리
		{
			if (dp[to[i]] > dp[i]) dp[to[i]] = dp[i];
		}
		else if (to[i] != 0) // 뱀
		{
			if (dp[to[i]] > dp[i])
			{
				dp[to[i]] = dp[i];
				i = to[i]; // 내려간 곳부터 다시 계산
			}
		}
		else
		{
			for (int j = 1; j <= 6; j++)
				if (dp[i + j] > dp[i] + 1) dp[i + j] = dp[i] + 1;
		}
	}
	printf("%d", dp[100]);
	return 0;
}
