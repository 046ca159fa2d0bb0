#define MAXV 401
#define NONE 30000

int min(int a, int b) { return a < b ? a : b; }

int snakesAndLadders(int** board, int boardSize, int* boardColSize){
    int i, j, k, t;
    int total = boardSize * boardSize;
    int *arr = (int *)malloc(sizeof(int) * MAXV);
    int *step = (int *)malloc(sizeof(int) * MAXV);
    int flag, ret;

    /* 2D -> 1D */
    k = 1;
    for (i = 0; i < boardSize; i++) {
        if (i % 2 == 0) {
            for (j = 0; j < boardSize; j++) arr[k++] = board[boardSize-1-i][j];
        } else {
            for (j = boardSize-1; j >= 0; j--) arr[k++] = board[boardSize-1-i][j];
        }
    }
    for (i = 1; i <= total; i++) step[i] = NONE;
    step[1] = 0;

    do {
        flag = 0;
        for (i = 2; i <= total; i++) {
            t = (arr[i] == -1) ? i : arr[i];
            for (j = i-1; j >= 1 && j >= i-6; j--) {
                if (step[j] + 1 < step[t]) {
                    step[t] = step[j] + 1;
                    flag = 1;
                }
            }
        }
        //printf("%d\n", step[total]);
    } while (flag && step[total] == NONE);

    ret = step[total] == NONE ? -1 : step[total];
    free(arr);
    free(step);
    return ret;
}
