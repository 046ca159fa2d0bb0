// bug: Squares are queued many times into an array of only 100 entries, which overflows into other data.
// true: crash too-high queues-again:26
// line: 19 26
#include <stdio.h>

int map[101], visit[101], dist[101];
int queue[100];
int front, rear;

int main(void) {
    int n, m, a, b;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n + m; i++) {
        scanf("%d %d", &a, &b);
        map[a] = b;
    }
    queue[rear++] = 1;
    while (front < rear) {
        int x = queue[front++];
        if (visit[x]) continue;
        visit[x] = 1;
        for (int i = 1; i <= 6 && x + i <= 100; i++) {
            int y = map[x + i] ? map[x + i] : x + i;
            if (visit[y]) continue;
            if (dist[y] == 0) dist[y] = dist[x] + 1;
            queue[rear++] = y;
        }
    }
    printf("%d\n", dist[100]);
    return 0;
}
