#include <stdio.h>
#include <stdlib.h>

typedef struct {
    int pos;
    int cnt;
} Node;

int map[101];
int check[101];
Node queue[1000];
int front = 0, rear = 0;

void push(int pos, int cnt) {
    queue[rear].pos = pos;
    queue[rear].cnt = cnt;
    rear++;
}

int bfs() {
    push(1, 0);
    check[1] = 1;
    while (front < rear) {
        Node now = queue[front++];
        if (now.pos == 100)
            return now.cnt;
        for (int i = 1; i <= 6; i++) {
            int next = now.pos + i;
            if (next > 100) break;
            if (map[next] != 0) next = map[next];
            if (check[next] == 0) {
                check[now.pos] = 1;
                push(next, now.cnt + 1);
            }
        }
    }
    return 0;
}

int main() {
    int n, m, a, b;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n + m; i++) {
        scanf("%d %d", &a, &b);
        map[a] = b;
    }
    printf("%d\n", bfs());
    return 0;
}
