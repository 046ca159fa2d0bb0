int seen[401];
int queue[401], rolls[401];

int snakesAndLadders(int** board, int boardSize, int* boardColSize) {
    int n = boardSize, head = 0, tail = 0;
    queue[tail++] = 1;
    seen[1] = 1;
    rolls[1] = 0;
    while (head < tail) {
        int cur = queue[head++];
        if (cur == n * n)
            return rolls[cur];
        for (int d = 1; d <= n && cur + d <= n * n; d++) {
            int s = cur + d;
            int r = (s - 1) / n, c = (s - 1) % n;
            if (r & 1)
                c = n - 1 - c;
            if (board[n - 1 - r][c] != -1)
                s = board[n - 1 - r][c];
            if (!seen[s]) {
                seen[s] = 1;
                rolls[s] = rolls[cur] + 1;
                queue[tail++] = s;
            }
        }
    }
    return -1;
}
