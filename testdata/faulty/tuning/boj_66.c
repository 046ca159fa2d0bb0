#include <stdio.h>

int main() {
    int board[101] = { 0 }, count[101] = { 0 }, used[101] = { 0 };
    int q[200], head = 0, tail = 0;
    int n, m;

    scanf("%d %d", &n, &m);
    for (int i = 0; i < n + m; i++) {
        int x, y;
        scanf("%d %d", &x, &y);
        board[x] = y;
    }

    q[tail++] = 1;
    used[1] = 1;
    while (head != tail) {
        int cur = q[head++];
        /* 주사위 */
        for (int i = 1; i <= 6; i++) {
            int nx = cur + i;
            if (nx >= 100) break;
            if (board[nx] != 0) nx = board[nx];
            if (used[nx]) continue;
            used[nx] = 1;
            count[nx] = count[cur] + 1;
            q[tail++] = nx;
        }
    }
    printf("%d\n", count[100]);
    return 0;
}
