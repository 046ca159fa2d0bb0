#include <stdio.h>

int tr[12][10], tc[12][10], has[12][10];
int turn[12][10];

int inside(int r, int c)
{
    if (r < 0 || r > 9) return 0;
    if (c < 0 || c > 9) return 0;
    return 1;
}

int main()
{
    int n, m, i, x, y, r, c, nr, nc, d, t, tmp;
    scanf("%d %d", &n, &m);
    for (i = 0; i < n + m; i++) {
        scanf("%d %d", &x, &y);
        r = x / 10;
        c = x % 10 - 1;
        if (c < 0) { c = 9; r--; }
        has[r][c] = 1;
        tr[r][c] = y / 10;
        tc[r][c] = y % 10 - 1;
        if (tc[r][c] < 0) tc[r][c] = 9;
    }
    turn[0][0] = 1;
    t = 1;
    while (turn[9][9] == 0 && t < 100) {
        for (r = 0; r < 10; r++) {
            for (c = 0; c < 10; c++) {
                if (turn[r][c] != t) continue;
                /* last row */
                if (r == 9 && 8 - c <= 6) {
                    turn[9][9] = t + 1;
                    continue;
                }
                for (d = 1; d <= 6; d++) {
                    nr = r;
                    nc = c + d;
                    if (nc > 9) { nc -= 10; nr++; }
                    if (!inside(nr, nc)) continue;
                    if (has[nr][nc]) {
                        tmp = tr[nr][nc];
                        nc = tc[nr][nc];
                        nr = tmp;
                    }
                    if (turn[nr][nc] == 0) turn[nr][nc] = t + 1;
                }
            }
        }
        t++;
    }
    printf("%d\n", turn[9][9] - 1);
    return 0;
}
