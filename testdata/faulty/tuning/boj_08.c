#include <stdio.h>

typedef struct {
    int pos;
    int cnt;
} Item;

Item queue[10000];
int front, rear;
int board[101], check[101];

void push(int pos, int cnt) {
    queue[rear].pos = pos;
    queue[rear].cnt = cnt;
    rear++;
}

int main(void) {
    int n, m, a, b, i;
    scanf("%d %d", &n, &m);
    for (i = 0; i < n + m; i++) {
        scanf("%d %d", &a, &b);
        board[a] = b;
    }

    push(1, 0);
    check[1] = 1;
    while (front < rear) {
        Item now = queue[front++];
        if (now.pos == 100) {
            printf("%d\n", now.cnt);
            break;
        }
        for (i = 1; i <= 6 && now.pos + i <= 100; i++) {
            int next = now.pos + i;
            if (board[next] != 0) {
                check[board[next]] = 1;
                push(board[next], now.cnt + 1);
            }
            else if (check[next] == 0) {
                check[next] = 1;
                push(next, now.cnt + 1);
            }
        }
    }
    return 0;
}
