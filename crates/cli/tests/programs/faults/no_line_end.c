#include <stdio.h>
int main() {
    int t; scanf("%d", &t);
    while (t--) {
        int jump[101] = {0}, level[101] = {0}, queue[200], front = 0, rear = 0, k, a, b;
        for (int part = 0; part < 2; part++) { scanf("%d", &k); while (k--) { scanf("%d %d", &a, &b); jump[a] = b; } }
        queue[rear++] = 1; level[1] = 1;
        while (front < rear) {
            a = queue[front++];
            for (int i = a + 1; i <= a + 6 && i <= 100; i++) {
                b = jump[i] ? jump[i] : i;
                if (level[b] == 0) { level[b] = level[a] + 1; queue[rear++] = b; }
            }
        }
        printf("%d", level[100] - 1);
    }
}
