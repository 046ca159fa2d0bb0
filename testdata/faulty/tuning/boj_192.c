#include <stdio.h>
#define GOAL 100

int go[GOAL + 1], cnt[GOAL + 1];

int main(void)
{
	int n, m, i, j, t, a, b;
	scanf("%d %d", &n, &m);
	for (i = 1; i <= GOAL; i++) {
		go[i] = i;
		cnt[i] = -1;
	}
	for (i = 0; i < n + m; i++) {
		scanf("%d %d", &a, &b);
		go[a] = b;
	}
	cnt[1] = 0;
	for (t = 0; t < GOAL; t++) {
		for (i = 1; i < GOAL; i++) {
			if (cnt[i] != t) continue;
			for (j = i + 1; j <= i + 6 && j < GOAL; j++) {
				if (cnt[go[j]] == -1)
					cnt[go[j]] = t + 1;
			}
		}
	}
	printf("%d\n", cnt[GOAL]);
	return 0;
}
