#include <stdio.h>
#define QSIZE 16

int queue[QSIZE], front, rear;
int jump[101], step[101], seen[101];

void push(int x) {
    queue[rear] = x;
    rear = (rear + 1) % QSIZE;
}

int pop(void) {
    int x = queue[front];
    front = (front + 1) % QSIZE;
    return x;
}

int main(void) {
    int N, M, s, e;
    scanf("%d %d", &N, &M);
    for (int i = 0; i < N + M; i++) {
        scanf("%d %d", &s, &e);
        jump[s] = e;
    }
    push(1);
    seen[1] = 1;
    while (front != rear) {
        int x = pop();
        for (int i = 1; i <= 6 && x + i <= 100; i++) {
            int y = jump[x + i] ? jump[x + i] : x + i;
            if (seen[y]) continue;
            seen[y] = 1;
            step[y] = step[x] + 1;
            push(y);
        }
    }
    printf("%d\n", step[100]);
    return 0;
}
