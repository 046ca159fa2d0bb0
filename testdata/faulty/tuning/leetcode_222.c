#define BIG 9999

int snakesAndLadders(int** board, int boardSize, int* boardColSize) {
    int go[401], cost[401];
    int last = boardSize * boardSize;
    int i, j, k = 1, changed = 1;

    for (i = 0; i < boardSize; i++)
    {
        for (j = 0; j < boardSize; j++)
        {
            int x = board[boardSize - 1 - i][(i % 2) ? boardSize - 1 - j : j];
            go[k] = (x < 0) ? k : x;
            cost[k] = BIG;
            k++;
        }
    }
    cost[1] = 0;

    while (changed)
    {
        for (i = 1; i < last; i++)
        {
            changed = 0;
            for (j = i + 1; j <= i + 6 && j <= last; j++)
            {
                if (cost[i] + 1 < cost[go[j]])
                {
                    cost[go[j]] = cost[i] + 1;
                    changed = 1;
                }
            }
        }
    }

    if (cost[last] == BIG)
        return -1;
    return cost[last];
}
