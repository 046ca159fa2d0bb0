#include <stdio.h>
#define SIZE 101
#define INF 100000

int board[SIZE];
int distance[SIZE];
int found[SIZE];

/* 방문하지 않은 칸 중 가장 가까운 칸 */
int choose() {
    int i, min = INF, minpos = 1;
    for (i = 1; i < SIZE; i++) {
        if (distance[i] < min && !found[i]) {
            min = distance[i];
            minpos = i;
        }
    }
    return minpos;
}

void shortest_path(int start) {
    int i, u, w, d;
    for (i = 1; i < SIZE; i++) {
        distance[i] = INF;
        found[i] = 0;
    }
    distance[start] = 0;
    for (i = 1; i < SIZE; i++) {
        u = choose();
        found[u] = 1;
        for (d = 1; d <= 6 && u + d < SIZE; d++) {
            w = u + d;
            if (board[w] > 0 && board[w] < w) continue;
            if (board[w] > 0) w = board[w];
            if (!found[w] && distance[u] + 1 < distance[w])
                distance[w] = distance[u] + 1;
        }
    }
}

int main() {
    int N, M, i, s, e;
    scanf("%d %d", &N, &M);
    for (i = 0; i < N + M; i++) {
        scanf("%d %d", &s, &e);
        board[s] = e;
    }
    shortest_path(1);
    printf("%d", distance[100]);
    return 0;
}
