#include <stdio.h>

int que[1000];
int front = 0, rear = 0;

void enqueue(int v) { que[rear++] = v; }
int dequeue() { return que[front++]; }

int main() {
    int game[101] = { 0 };
    int step[101] = { -1 };
    int N, M;

    scanf("%d %d", &N, &M);
    for (int i = 0; i < N + M; i++) {
        int s, e;
        scanf("%d %d", &s, &e);
        game[s] = e - s;
    }

    step[1] = 0;
    enqueue(1);
    while (front < rear) {
        int p = dequeue();
        for (int t = p + 1; t <= p + 6 && t <= 100; t++) {
            int arrive = t + game[t];
            if (step[arrive] == -1) {
                step[arrive] = step[p] + 1;
                enqueue(arrive);
            }
        }
    }
    printf("%d", step[100]);
    return 0;
}
