#include <iostream>
#define MAX 101
#define endl "\n"
using namespace std;

int N, M;
int Next[MAX];
bool Can[MAX][MAX];

void init()
{
    for (int i = 1; i < MAX; i++) Next[i] = i;
}

void Input()
{
    cin >> N >> M;
    for (int i = 0; i < N + M; i++)
    {
        int a, b; cin >> a >> b;
        Next[a] = b;
    }
}

int Solution()
{
    Can[0][1] = true;
    for (int t = 1; t < MAX; t++)
    {
        for (int x = 1; x < 100; x++)
        {
            if (Can[t - 1][x] == false) continue;
            for (int d = 1; d <= 6; d++)
            {
                if (x + d < MAX) Can[t][Next[x + d]] = true;
            }
        }
        if (Can[t][100] == true) return t;
    }
    return 0;
}

int main()
{
    Input();
    cout << Solution() << endl;
    return 0;
}
