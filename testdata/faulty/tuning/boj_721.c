#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>

int pan[101];
int cnt[101];

int main(void)
{
	int n, m, a, b;
	int i, j, flag = 1;

	scanf("%d %d", &n, &m);
	for (i = 1; i <= 100; i++)
	{
		pan[i] = i;
		cnt[i] = 1000;
	}
	for (i = 0; i < n + m; i++)
	{
		scanf("%d %d", &a, &b);
		pan[a] = b;
	}
	cnt[1] = 0;

	while (flag) //더 이상 안 바뀔 때까지
	{
		for (i = 1; i <= 100; i++)
		{
			flag = 0;
			for (j = i + 1; j <= i + 6 && j <= 100; j++)
			{
				if (cnt[pan[j]] > cnt[i] + 1)
				{
					cnt[pan[j]] = cnt[i] + 1;
					flag = 1;
				}
			}
		}
	}
	printf("%d\n", cnt[100]);
	return 0;
}
