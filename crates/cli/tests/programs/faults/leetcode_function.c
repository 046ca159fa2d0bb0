#define MAX 401

int cells[MAX], seen[MAX];

int snakesAndLadders(int** board, int boardSize, int* boardColSize) {
    int last = 0;
    bool forward = true;
    for (int r = boardSize - 1; r >= 0; r--, forward = !forward)
        for (int c = 0; c < boardColSize[r]; c++)
            cells[++last] = board[r][forward ? c : boardSize - 1 - c];

    memset(seen, -1, sizeof seen);
    int* queue = malloc(last * sizeof(int));
    int head = 0, tail = 0;
    queue[tail++] = 1;
    seen[1] = 0;
    while (head < tail) {
        int at = queue[head++];
        for (int to = at + 1; to <= fmin(at + 6, last); to++) {
            int end = cells[to] == -1 ? to : cells[to];
            if (seen[end] != -1) continue;
            seen[end] = seen[at] + 1;
            queue[tail++] = end;
        }
    }
    free(queue);
    return seen[last];
}

int main() {
    int top[] = {-1, -1}, bottom[] = {-1, 3}, sizes[] = {2, 2};
    int* board[] = {top, bottom};
    printf("%d\n", snakesAndLadders(board, 2, sizes));
    return 0;
}
