#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>

int up[101], down[101];
int cnt[101];

int main(void)
{
	int n, m, i, j, x, y;
	int flag = 1;

	scanf("%d %d", &n, &m);
	for (i = 0; i < n; i++) {
		scanf("%d %d", &x, &y);
		up[x] = y;
	}
	for (i = 0; i < m; i++) {
		scanf("%d %d", &x, &y);
		down[x] = y;
	}
	for (i = 2; i <= 100; i++) cnt[i] = 999;

	while (flag) {
		flag = 0;
		for (i = 1; i < 100; i++) {
			for (j = i + 1; j <= i + 6 && j <= 100; j++) {
				if (up[j] != 0) { //사다리
					if (cnt[up[j]] > cnt[i] + 1) {
						cnt[up[j]] = cnt[i] + 1;
						flag = 1;
					}
				}
				else if (down[j] != 0) { //뱀
					if (cnt[down[j]] > cnt[i] + 1) {
						cnt[up[j]] = cnt[i] + 1;
						flag = 1;
					}
				}
				else { //일반 칸
					if (cnt[j] > cnt[i] + 1) {
						cnt[j] = cnt[i] + 1;
						flag = 1;
					}
				}
			}
		}
	}
	printf("%d\n", cnt[100]);
	return 0;
}
