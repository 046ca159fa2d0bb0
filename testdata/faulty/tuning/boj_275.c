#include <stdio.h>

int map[110];
int best[110];
int ans = 999;

void go(int pos, int cnt)
{
	int i;

	if (pos > 100) return;
	if (cnt >= ans) return;		/* 가지치기 */
	if (pos == 100) {
		ans = cnt;
		return;
	}
	if (best[pos] != 0) return;
	best[pos] = cnt;

	for (i = 6; i >= 1; i--) {
		if (map[pos + i] != 0)
			go(map[pos + i], cnt + 1);
		else
			go(pos + i, cnt + 1);
	}
}

int main(void)
{
	int n, m, a, b, i;

	scanf("%d %d", &n, &m);
	for (i = 0; i < n + m; i++) {
		scanf("%d %d", &a, &b);
		map[a] = b;
	}
	go(1, 0);
	printf("%d\n", ans);
	return 0;
}
