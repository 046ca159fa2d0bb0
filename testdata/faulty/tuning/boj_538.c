#include <stdio.h>
#define QS 10

int map[110], cnt[110], visit[110];
int que[QS];
int front, rear;

void push(int x)
{
    que[rear] = x;
    rear++;
    if (rear == QS) rear = 0; /* 런타임 에러 나서 원형 큐로 바꿈 */
}

int pop(void)
{
    int x;
    x = que[front];
    front++;
    if (front == QS) front = 0;
    return x;
}

int main(void)
{
    int n, m, i, a, b, now, next, best;
    scanf("%d %d", &n, &m);
    i = 0;
    while (i < n + m) {
        scanf("%d %d", &a, &b);
        map[a] = b;
        i++;
    }
    push(1);
    visit[1] = 1;
    while (front != rear) {
        now = pop();
        if (now == 100) break;
        for (i = 6; i >= 1; i--) {
            next = now + i;
            if (next > 100) continue;
            if (map[next] != 0) next = map[next];
            if (visit[next] == 0 && next <= 100) {
                visit[next] = 1;
                cnt[next] = cnt[now] + 1;
                push(next);
            }
        }
    }
    best = cnt[100];
    if (best == 0) {
        best = 17;
        for (i = 94; i < 100; i++)
            if (visit[i] && cnt[i] + 1 < best) best = cnt[i] + 1;
    }
    printf("%d\n", best);
    return 0;
}
