#include <cstdio>

struct P { int r, c; };
P link_[10][10];
bool has[10][10];
int cnt[10][10];

int main() {
	int n, m;
	scanf("%d %d", &n, &m);
	for (int i = 0; i < n + m; i++) {
		int x, y;
		scanf("%d %d", &x, &y);
		x--;
		has[x / 10][x % 10] = true;
		link_[x / 10][x % 10] = { y / 10, y % 10 };
	}
	for (int r = 0; r < 10; r++)
		for (int c = 0; c < 10; c++) cnt[r][c] = -1;
	cnt[0][0] = 0;

	for (int t = 0; t < 100; t++) {
		for (int r = 0; r < 10; r++) {
			for (int c = 0; c < 10; c++) {
				if (cnt[r][c] != t) continue;
				for (int k = 1; k <= 6; k++) {
					int nr = r, nc = c + k;
					if (nc >= 10) { nr++; nc -= 10; } // 다음 줄
					if (nr >= 10) break;
					P p = { nr, nc };
					if (has[nr][nc]) p = link_[nr][nc];
					if (cnt[p.r][p.c] == -1) cnt[p.r][p.c] = t + 1;
				}
			}
		}
	}
	printf("%d", cnt[9][9]);
}
