#include <stdio.h>

int map[101];
int memo[101];
int use[101];

/* p번 칸에서 100번 칸까지 굴리는 횟수 */
int f(int p)
{
    int i, t, min = 1000;
    if (p == 100) return 0;
    if (use[p] == 1) return 1000;
    if (memo[p] != 0) return memo[p];
    use[p] = 1;
    for (i = 6; i >= 1; i--) {
        if (p + i > 100) continue;
        if (map[p + i] != 0) t = f(map[p + i]);
        else t = f(p + i);
        if (t + 1 < min) min = t + 1;
    }
    use[p] = 0;
    memo[p] = min;
    return min;
}

int main(void)
{
    int n, m, i, x, y;
    scanf("%d %d", &n, &m);
    for (i = 0; i < n + m; i++) {
        scanf("%d %d", &x, &y);
        map[x] = y;
    }
    printf("%d\n", f(1));
    return 0;
}
