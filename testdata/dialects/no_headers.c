int jump[107], rolls[107], queue[107];

visit(to, from, tail) int *tail;
{
    if (to > 100 || rolls[to] >= 0) return;
    rolls[to] = rolls[from] + 1;
    queue[(*tail)++] = to;
}

main() {
    int n, m, a, b, head = 0, tail = 1;
    scanf("%d %d", &n, &m);
    for (n += m; n--; jump[a] = b) scanf("%d %d", &a, &b);
    memset(rolls, -1, sizeof rolls);
    rolls[queue[0] = 1] = 0;
    for (; head < tail; head++)
        for (a = queue[head] + 1; a <= queue[head] + 6; a++) visit(jump[a] ? jump[a] : a, queue[head], &tail);
    printf("%d\n", rolls[100]);
}
