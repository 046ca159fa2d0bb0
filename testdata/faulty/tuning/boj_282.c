#include <stdio.h>

typedef struct {
    int type; // 0 none, 1 ladder, 2 snake
    int r, c;
    int cnt;
} cell;

cell map[10][10];
int result = 1000;

void go(int r, int c, int cnt)
{
    int d, nr, nc;
    if (cnt >= map[r][c].cnt) return;
    map[r][c].cnt = cnt;
    if (r == 9 && c == 9) {
        if (cnt < result) result = cnt;
        return;
    }
    for (d = 6; d >= 1; d--) {
        nr = r;
        nc = c + d;
        if (nc > 9) {
            nc -= 10;
            nr++;
        }
        if (nr > 9) continue;
        if (map[nr][nc].type == 1)
            go(map[nr][nc].r, map[nr][nc].c, cnt + 1);
        else if (map[nr][nc].type == 2)
            go(map[nr][nc].r, map[nr][nc].c, cnt + 1);
        else
            go(nr, nc, cnt + 1);
    }
}

int main(void)
{
    int n, m, i, j, x, y, tmp;
    scanf("%d %d", &n, &m);
    for (i = 0; i < 10; i++)
        for (j = 0; j < 10; j++)
            map[i][j].cnt = 1000;
    for (i = 0; i < n; i++) {
        scanf("%d %d", &x, &y);
        x--;
        map[x / 10][x % 10].type = 1;
        map[x / 10][x % 10].r = (y - 1) / 10;
        map[x / 10][x % 10].c = (y - 1) % 10;
    }
    for (i = 0; i < m; i++) {
        scanf("%d %d", &x, &y);
        x--;
        map[x / 10][x % 10].type = 2;
        map[x / 10][x % 10].r = y / 10;
        if (y % 10 == 0) map[x / 10][x % 10].c = 9;
        else map[x / 10][x % 10].c = y % 10 - 1;
    }
    go(0, 0, 0);
    printf("%d", result);
    return 0;
}
