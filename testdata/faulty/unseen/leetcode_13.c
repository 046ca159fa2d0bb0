#define NONE 255
#define BIG 30000

int snakesAndLadders(int** board, int boardSize, int* boardColSize) {
    unsigned char jump[401];
    short best[401];
    int total = boardSize * boardSize;
    int r = boardSize - 1, c = 0, dir = 1;
    int i, d, pass;

    for (i = 1; i <= total; i++) {
        jump[i] = board[r][c] < 0 ? NONE : board[r][c];
        best[i] = BIG;
        c += dir;
        if (c == boardSize || c < 0) { dir = -dir; c += dir; r--; }
    }
    best[1] = 0;

    for (pass = 0; pass < total; pass++) {
        int updates = 0;
        for (i = 1; i < total; i++) {
            if (best[i] == BIG) continue;
            for (d = i + 1; d <= i + 6 && d <= total; d++) {
                int t = (jump[d] == NONE) ? d : jump[d];
                if (best[t] > best[i] + 1) { best[t] = best[i] + 1; updates++; }
            }
        }
        if (!updates) break;
    }
    return best[total] == BIG ? -1 : best[total];
}
