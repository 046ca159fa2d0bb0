#include <stdio.h>

int map[101];
int rec[101];
int answer = 999;

void go(int pos, int cnt)
{
	int i;

	if (map[pos] != 0)
		pos = map[pos];
	if (pos == 100) {
		if (cnt < answer)
			answer = cnt;
		return;
	}
	if (cnt + (100 - pos + 5) / 6 >= answer)
		return;
	if (rec[pos] <= cnt)
		return;
	rec[pos] = cnt;

	for (i = 6; i >= 1; i--) {
		if (pos + i <= 100)
			go(pos + i, cnt + 1);
	}
}

int main(void)
{
	int n, m, i, x, y;

	scanf("%d %d", &n, &m);
	for (i = 0; i < n + m; i++) {
		scanf("%d %d", &x, &y);
		map[x] = y;
	}
	for (i = 0; i <= 100; i++)
		rec[i] = 999;
	go(1, 0);
	printf("%d\n", answer);
	return 0;
}
