#include <stdio.h>
#include <string.h>

enum { EMPTY, LADDER, SNAKE };
struct cell { int type, up, down; } map[101];
char reach[101][101]; /* reach[turn][square] */

int main()
{
    int n, m, a, b;
    scanf("%d %d", &n, &m);
    while (n--) { scanf("%d %d", &a, &b); map[a].type = LADDER; map[a].up = b; }
    while (m--) { scanf("%d %d", &a, &b); map[a].type = SNAKE; map[a].down = b; }

    int t = 0;
    reach[0][1] = 1;
    while (t < 100 && !reach[t][100]) {
        for (int p = 1; p < 100; p++) {
            if (!reach[t][p]) continue;
            for (int q = p + 1; q <= p + 6 && q <= 100; q++) {
                int to;
                switch (map[q].type) {
                case LADDER:
                    to = map[q].up;
                case SNAKE:
                    to = map[q].down;
                    break;
                default:
                    to = q;
                }
                reach[t + 1][to] = 1;
            }
        }
        t++;
    }
    printf("%d\n", t);
    return 0;
}
