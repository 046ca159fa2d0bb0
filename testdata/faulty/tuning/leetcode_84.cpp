class Solution
{
public:
    static const int BIG = 10000;
    short cost[401][401];

    int snakesAndLadders(vector<vector<int>>& board)
    {
        int side = board.size();
        int total = side * side;

        vector<int> line(1, -1);
        bool flip = false;
        for (int r = side - 1; r >= 0; r--)
        {
            if (flip)
                line.insert(line.end(), board[r].rbegin(), board[r].rend());
            else
                line.insert(line.end(), board[r].begin(), board[r].end());
            flip = !flip;
        }

        for (int a = 1; a <= total; a++)
        {
            for (int b = 1; b <= total; b++)
                cost[a][b] = BIG;
            for (int b = a + 1; b <= a + 6 && b <= total; b++)
                cost[a][line[b] == -1 ? b : line[b]] = 1;
            cost[a][a] = 0;
        }

        // all pairs shortest path
        for (int from = 1; from <= total; from++)
            for (int to = 1; to <= total; to++)
                for (int via = 1; via <= total; via++)
                    if (cost[from][via] + cost[via][to] < cost[from][to])
                        cost[from][to] = cost[from][via] + cost[via][to];

        if (cost[1][total] >= BIG)
            return -1;
        return cost[1][total];
    }
};
