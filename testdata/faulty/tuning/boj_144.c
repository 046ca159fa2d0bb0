#include <stdio.h>

int map[10][10];
int d[10][10];

int main() {
	int n, m;
	scanf("%d%d", &n, &m);
	for (int i = 0; i < n + m; i++) {
		int u, v;
		scanf("%d%d", &u, &v);
		map[(u - 1) / 10][(u - 1) % 10] = v;
	}
	for (int r = 0; r < 10; r++)
		for (int c = 0; c < 10; c++) d[r][c] = 500;
	d[0][0] = 0;

	int again = 1;
	while (again) {
		again = 0;
		for (int r = 0; r < 10; r++) {
			for (int c = 0; c < 10; c++) {
				for (int k = 1; k <= 6; k++) {
					int nr = r, nc = c + k;
					if (nc >= 10) { nr++; nc -= 10; }
					if (nr >= 10) continue;
					int w = map[nr][nc];
					if (w != 0) {
						nr = w / 10;
						nc = w % 10;
					}
					if (d[nr][nc] > d[r][c] + 1) {
						d[nr][nc] = d[r][c] + 1;
						again = 1;
					}
				}
			}
		}
	}
	printf("%d", d[9][9]);
	return 0;
}
