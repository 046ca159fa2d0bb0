#include <stdio.h>

int sadari[101], baem[101];
int cnt[101];
int queue[10000];
int front = 0, rear = 0;

void push(int x) { queue[rear++] = x; }
int pop(void) { return queue[front++]; }

int main(void) {
    int n, m, a, b, i;
    scanf("%d %d", &n, &m);
    for (i = 0; i < n; i++) {
        scanf("%d %d", &a, &b);
        sadari[a] = b;
    }
    for (i = 0; i < m; i++) {
        scanf("%d %d", &a, &b);
        baem[a] = b;
    }
    for (i = 2; i <= 100; i++) cnt[i] = -1;

    push(1);
    while (front < rear && cnt[100] == -1) {
        int x = pop();
        for (i = 1; i <= 6 && x + i <= 100; i++) {
            int y = x + i;
            if (sadari[y]) y = sadari[y];

            if (baem[y]) {
                cnt[baem[y]] = cnt[x] + 1;
                push(baem[y]);
            } else if (cnt[y] == -1) {
                cnt[y] = cnt[x] + 1;
                push(y);
            }
        }
    }
    printf("%d\n", cnt[100]);
    return 0;
}
