#include <stdio.h>
#include <stdlib.h>
#define MAX_QUEUE_SIZE 101

typedef struct { int kan; int num; } element;
typedef struct {
    element data[MAX_QUEUE_SIZE];
    int front, rear;
} QueueType;

void init_queue(QueueType *q) { q->front = q->rear = 0; }
int is_empty(QueueType *q) { return q->front == q->rear; }
int is_full(QueueType *q) { return (q->rear + 1) % MAX_QUEUE_SIZE == q->front; }

void enqueue(QueueType *q, element item) {
    if (is_full(q)) return;
    q->rear = (q->rear + 1) % MAX_QUEUE_SIZE;
    q->data[q->rear] = item;
}

element dequeue(QueueType *q) {
    q->front = (q->front + 1) % MAX_QUEUE_SIZE;
    return q->data[q->front];
}

int main() {
    int pan[101] = {0};
    int N, M;
    QueueType q;
    element e = {1, 0};

    scanf("%d %d", &N, &M);
    for (int i = 1; i <= N + M; i++) {
        int u, v;
        scanf("%d %d", &u, &v);
        pan[u] = v;
    }
    init_queue(&q);
    enqueue(&q, e);
    while (!is_empty(&q)) {
        e = dequeue(&q);
        if (e.kan == 100) break;
        for (int i = 6; i > 0; i--) {
            element t = {e.kan + i, e.num + 1};
            if (t.kan > 100) continue;
            if (pan[t.kan] > 0) t.kan = pan[t.kan];
            enqueue(&q, t);
        }
    }
    printf("%d", e.num);
    return 0;
}
