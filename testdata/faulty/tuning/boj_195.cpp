#include <cstdio>
#include <queue>
using namespace std;

int board[110];
bool chk[110];

int bfs()
{
    queue<int> q;
    q.push(1);
    chk[1] = true;
    int depth = 0;
    while (!q.empty())
    {
        for (int i = 0; i < q.size(); i++)
        {
            int x = q.front();
            q.pop();
            if (x == 100) return depth;
            for (int k = 1; k <= 6; k++)
            {
                int y = x + k;
                if (y > 100) break;
                if (board[y]) y = board[y];
                if (chk[y]) continue;
                chk[y] = true;
                q.push(y);
            }
        }
        depth++;
    }
    return -1;
}

int main()
{
    int N, M, a, b;
    scanf("%d%d", &N, &M);
    for (int i = 0; i < N + M; i++)
    {
        scanf("%d%d", &a, &b);
        board[a] = b;
    }
    printf("%d", bfs());
}
