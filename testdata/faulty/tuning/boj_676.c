#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>

int board[110];
int dp[110];

int main(void)
{
	int n, m, i, j, x, y;
	scanf("%d %d", &n, &m);
	for (i = 0; i < n + m; i++)
	{
		scanf("%d %d", &x, &y);
		board[x] = y;
	}
	for (i = 2; i <= 100; i++) dp[i] = 9999;

	for (i = 1; i < 100; i++)
	{
		if (board[i] != 0)
		{
			y = board[i];
			if (dp[y] > dp[i])
			{
				dp[y] = dp[i];
				if (y < i) i = y; // 뱀이면 돌아가기
			}
			continue;
		}
		for (j = 1; j <= 6; j++)
		{
			if (dp[i + j] > dp[i] + 1)
				dp[i + j] = dp[i] + 1;
		}
	}
	printf("%d\n", dp[100]);
	return 0;
}
