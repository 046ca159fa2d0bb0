#include <stdio.h>
#define SIZE 101
#define TRUE 1
#define FALSE 0

typedef struct {
    int pos;
    int cnt;
} element;

element queue[SIZE];
int front = 0, rear = 0;
int move[101];
int check[101];

int is_empty() { return front == rear; }
int is_full() { return (rear + 1) % SIZE == front; }

void enqueue(int p, int c) {
    rear = (rear + 1) % SIZE;
    queue[rear].pos = p;
    queue[rear].cnt = c;
}

element dequeue() {
    front = (front + 1) % SIZE;
    return queue[front];
}

int main() {
    int N, M, a, b;
    element e;
    scanf("%d %d", &N, &M);
    for (int i = 0; i < N + M; i++) {
        scanf("%d %d", &a, &b);
        move[a] = b;
    }

    enqueue(1, 0);
    while (!is_empty()) {
        e = dequeue();
        check[e.pos] = TRUE;   // 방문 처리
        if (e.pos == 100) break;
        for (int i = 1; i <= 6; i++) {
            int np = e.pos + i;
            if (np > 100) continue;
            if (move[np] != 0) np = move[np];
            if (check[np] == FALSE)
                enqueue(np, e.cnt + 1);
        }
    }
    printf("%d\n", e.cnt);
    return 0;
}
