short D[401][401];
int J[401];

class Solution {
public:
    static const short FAR = 9999;

    int snakesAndLadders(vector<vector<int>>& a)
    {
        int n = a.size(), m = n * n;
        int x = n - 1, y = 0, dy = 1;
        for (int s = 1; s <= m; ++s)
        {
            J[s] = a[x][y] < 0 ? s : a[x][y];
            if (y + dy < 0 || y + dy >= n) { --x; dy = -dy; }
            else y += dy;
        }

        for (int i = 1; i <= m; ++i)
        {
            fill(D[i], D[i] + m + 1, (short)FAR);
            for (int r = 1; r <= 6 && i + r <= m; ++r)
                D[i][J[i + r]] = 1;
            D[i][i] = 0;
        }

        // floyd, 400^3 should fit
        for (int from = 1; from <= m; ++from)
            for (int to = 1; to <= m; ++to)
                for (int via = 1; via <= m; ++via)
                    if (D[from][via] + D[via][to] < D[from][to])
                        D[from][to] = D[from][via] + D[via][to];

        return D[1][m] >= FAR ? -1 : D[1][m];
    }
};
