#include <iostream>
#include <algorithm>
#include <vector>
#include <cstring>
using namespace std;

#define MAX 101
#define INF 987654321

int N, M;
int Dist[MAX][MAX];

void Input()
{
    for (int i = 1; i < MAX; i++)
        for (int j = 1; j < MAX; j++)
            Dist[i][j] = (i == j) ? 0 : INF;

    // 주사위
    for (int i = 1; i < MAX; i++)
        for (int j = 1; j <= 6; j++)
            if (i + j < MAX) Dist[i][i + j] = 1;

    cin >> N >> M;
    for (int i = 0; i < N + M; i++)
    {
        int a, b;
        cin >> a >> b;
        Dist[a][b] = 0;
    }
}

void Solution()
{
    for (int s = 1; s < MAX; s++)
        for (int e = 1; e < MAX; e++)
            for (int via = 1; via < MAX; via++)
                Dist[s][e] = min(Dist[s][e], Dist[s][via] + Dist[via][e]);

    cout << Dist[1][100] << endl;
}

void Solve()
{
    Input();
    Solution();
}

int main(void)
{
    ios::sync_with_stdio(false);
    cin.tie(NULL);
    //freopen("Input.txt", "r", stdin);
    Solve();
    return 0;
}
