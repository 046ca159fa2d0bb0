#include <stdio.h>
#include <string.h>
#include <math.h>
#include <stdlib.h>

int jump[101];

int shortest() {
    int *moves = calloc(101, sizeof(int));
    int *queue = malloc(101 * sizeof(int));
    int head = 0, tail = 0, result;

    queue[tail++] = 1;
    moves[1] = 1;
    while (head != tail) {
        int u = queue[head++];
        for (int k = 1; k <= 6 && u <= 100; k++) {
            int v = jump[u + k] ? jump[u + k] : u + k;
            if (moves[v] == 0) {
                moves[v] = moves[u] + 1;
                queue[tail++] = v;
            }
        }
    }
    result = moves[100] - 1;
    free(moves);
    free(queue);
    return result;
}

int main() {

    /* Enter your code here. Read input from STDIN. Print output to STDOUT */
    int t;
    scanf("%d", &t);
    while (t--) {
        int ladders, snakes, start, end;
        scanf("%d", &ladders);
        while (ladders--) {
            scanf("%d %d", &start, &end);
            jump[start] = end;
        }
        scanf("%d", &snakes);
        while (snakes--) {
            scanf("%d %d", &start, &end);
            jump[start] = end;
        }
        printf("%d\n", shortest());
    }
    return 0;
}
