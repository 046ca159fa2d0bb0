#include <stdio.h>

int main() {
    int n, m, a, b;
    int map[110] = { 0, };
    int now = 1, count = 0;

    scanf("%d %d", &n, &m);
    for (int i = 1; i <= 100; i++) map[i] = i;
    for (int i = 0; i < n; i++) {
        scanf("%d %d", &a, &b);
        map[a] = b;
    }
    for (int i = 0; i < m; i++) {
        scanf("%d %d", &a, &b);
        map[a] = b;
    }

    while (now < 100) {
        int best = 0;
        //6칸 중에 제일 멀리 가는 칸 찾기
        for (int i = 1; i <= 6; i++) {
            if (map[now + i] > best)
                best = map[now + i];
        }
        now = best;
        count++;
    }
    printf("%d", count);
    return 0;
}
