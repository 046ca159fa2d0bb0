#include <cstdio>

int to[110], dist[110], que[200], head, tail;

int main() {
    int n, m, x, y;
    scanf("%d %d", &n, &m);
    for (int i = 1; i <= 100; i++) {
        to[i] = i;
        dist[i] = -1;
    }
    for (int i = 0; i < n + m; i++) {
        scanf("%d %d", &x, &y);
        to[x] = y;
    }
    dist[1] = 0;
    que[tail++] = 1;
    while (head < tail) {
        x = que[head++];
        for (int i = 1; i <= 6 && x + i <= 100; i++) {
            y = to[x + i];
            if (dist[y] < 0) {
                dist[y] = dist[x] + 1;
                que[tail++] = y;
            }
        }
    }
    printf("%d\n", dist[100]);
    return 0;
}
