#include <stdio.h>
#include <string.h>

int link_of[101];
int special[101];
int left[101];
int queue[200], head, tail;

/* every square from which one roll lands on s */
void push_before(int s, int rolls)
{
    int p;
    for (p = s - 1; p >= 1 && p >= s - 6; p--) {
        if (special[p] || left[p] != -1)
            continue;
        left[p] = rolls;
        queue[tail++] = p;
    }
}

int main(void)
{
    int n, m, x, y, i;

    scanf("%d %d", &n, &m);
    for (i = 0; i < n + m; i++) {
        scanf("%d %d", &x, &y);
        special[x] = 1;
        link_of[x] = y;
    }

    memset(left, -1, sizeof(left));
    left[100] = 0;
    queue[tail++] = 100;
    while (head < tail) {
        int s = queue[head++];
        push_before(s, left[s] + 1);
        if (link_of[s])
            push_before(link_of[s], left[s] + 1);
    }
    printf("%d\n", left[1]);
    return 0;
}
