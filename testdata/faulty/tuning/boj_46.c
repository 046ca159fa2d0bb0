#include <stdio.h>
#define MAX 10000

typedef struct {
    int num;
    int cnt;
} Node;

Node queue[MAX];
int front = 0, rear = 0;
int map[101];
int visited[101];

void enqueue(int num, int cnt) {
    queue[rear].num = num;
    queue[rear].cnt = cnt;
    rear++;
}

Node dequeue(void) {
    return queue[front++];
}

int main(void) {
    int n, m, i, a, b;
    scanf("%d %d", &n, &m);
    for (i = 0; i < n + m; i++) {
        scanf("%d %d", &a, &b);
        map[a] = b;
    }

    enqueue(1, 0);
    while (front < rear) {
        Node t = dequeue();
        visited[t.num] = 1;
        if (t.num == 100) {
            printf("%d", t.cnt);
            break;
        }
        for (i = 1; i <= 6; i++) {
            int next = t.num + i;
            if (next > 100) break;
            if (map[next] > 0) next = map[next];
            if (visited[next] == 0)
                enqueue(next, t.cnt + 1);
        }
    }
    return 0;
}
