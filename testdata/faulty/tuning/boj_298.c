#include <stdio.h>

int map[101];
int left[101]; /* 100번 칸까지 남은 횟수 */

int main(void)
{
    int n, m, i, k, a, b, changed;

    scanf("%d %d", &n, &m);
    for (i = 1; i <= 100; i++) {
        map[i] = i;
        left[i] = 1000;
    }
    for (i = 0; i < n + m; i++) {
        scanf("%d %d", &a, &b);
        map[a] = b;
    }
    left[100] = 0;

    do {
        for (i = 1; i < 100; i++) {
            changed = 0;
            for (k = 1; k <= 6 && i + k <= 100; k++) {
                if (left[map[i + k]] + 1 < left[i]) {
                    left[i] = left[map[i + k]] + 1;
                    changed = 1;
                }
            }
        }
    } while (changed);

    printf("%d\n", left[1]);
    return 0;
}
