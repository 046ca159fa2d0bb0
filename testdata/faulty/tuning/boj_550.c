#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>

int go[101], cnt[101];

int relax(int to, int val)
{
	if (cnt[to] > val) {
		cnt[to] = val;
		return 1;
	}
	return 0;
}

int main(void)
{
	int n, m, i, j, a, b, flag = 1;
	scanf("%d %d", &n, &m);
	for (i = 0; i <= 100; i++) {
		go[i] = i;
		cnt[i] = 9999;
	}
	for (i = 0; i < n + m; i++) {
		scanf("%d %d", &a, &b);
		go[a] = b;
	}
	cnt[0] = 0;
	while (flag) {
		flag = 0;
		for (i = 0; i < 100; i++)
			for (j = i + 1; j <= i + 6 && j <= 100; j++)
				flag = relax(go[j], cnt[i] + 1);
	}
	printf("%d\n", cnt[100]);
	return 0;
}
