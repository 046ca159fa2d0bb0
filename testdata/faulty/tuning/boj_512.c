#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int pan[101];
int best[101];

int update(int pos)
{
	int k, t, r = 0;
	for (k = 1; k <= 6 && pos + k <= 100; k++)
	{
		t = pan[pos + k];
		if (best[t] > best[pos] + 1)
		{
			best[t] = best[pos] + 1;
			r = 1;
		}
	}
	return r;
}

int main(void)
{
	int n, m, i, x, y;
	int flag;

	scanf("%d %d", &n, &m);
	for (i = 1; i <= 100; i++) { pan[i] = i; best[i] = 1000; }
	for (i = 0; i < n; i++) { scanf("%d %d", &x, &y); pan[x] = y; }
	for (i = 0; i < m; i++) { scanf("%d %d", &x, &y); pan[x] = y; }
	best[1] = 0;

	/* 더 이상 안 바뀔 때까지 반복 */
	do {
		flag = 0;
		for (i = 1; i < 100; i++)
		{
			flag = update(i);
		}
	} while (flag);

	printf("%d", best[100]);
	//system("pause");
	return 0;
}
