class Solution
{
public:
    int getCell(vector<vector<int>>& b, int s)
    {
        int n = b.size();
        int row = (s - 1) / n;
        int col = (s - 1) % n;
        if (row % 2 != 0)
            col = n - col - 1;
        return b[n - row - 1][col];
    }

    int snakesAndLadders(vector<vector<int>>& board)
    {
        int target = board.size() * board.size();
        set<int> now = {1};
        int turns = 0;
        while (turns < target)
        {
            turns++;
            set<int> later;
            for (int s : now)
            {
                if (s + 6 >= target)
                    return turns;
                int farthest = -1;
                for (int t = s + 1; t <= s + 6; t++)
                {
                    int cell = getCell(board, t);
                    if (cell == -1)
                        farthest = t;
                    else
                        later.insert(cell);
                }
                if (farthest != -1)
                    later.insert(farthest);
            }
            now = later;
        }
        return -1;
    }
};
