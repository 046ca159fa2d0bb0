typedef unsigned char u8;
#define MAXSQ 401

static int cell(int** b, int n, int s) {
    int r = (s - 1) / n, c = (s - 1) % n;
    return b[n - 1 - r][(r & 1) ? n - 1 - c : c];
}

int snakesAndLadders(int** board, int boardSize, int* boardColSize) {
    u8 fifo[MAXSQ];
    short lvl[MAXSQ] = {0};
    int rd = 0, wr = 0;
    int end = boardSize * boardSize;

    fifo[wr++] = 1;
    lvl[1] = 1;
    while (rd != wr) {
        int s = fifo[rd++];
        for (int i = 1; i <= 6 && s + i <= end; i++) {
            int t = s + i;
            while (cell(board, boardSize, t) != -1)
                t = cell(board, boardSize, t);
            if (t == end) return lvl[s];
            if (lvl[t]) continue;
            lvl[t] = lvl[s] + 1;
            fifo[wr++] = t;
        }
    }
    return -1;
}
