#include <stdio.h>

#define TURN 17

int can[TURN + 1][101];
int arr[101];

int main() {
	int N, M, x, y, t;
	scanf("%d %d", &N, &M);
	for (int i = 1; i <= 100; i++) arr[i] = i;
	for (int i = 0; i < N + M; i++) {
		scanf("%d %d", &x, &y);
		arr[x] = y;
	}

	can[0][1] = 1;
	for (t = 1; t <= TURN; t++) {
		for (int p = 1; p < 100; p++) {
			if (can[t - 1][p] == 0) continue;
			for (int d = 1; d <= 6; d++) {
				if (p + d <= 100) can[t][arr[p + d]] = 1;
			}
		}
		if (can[t][100] == 1) break;
	}
	printf("%d", t);
	return 0;
}
