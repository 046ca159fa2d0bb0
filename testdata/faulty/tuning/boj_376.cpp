#include <iostream>
using namespace std;

bool can[205][120]; // can[t][i] : t번 굴려서 i칸
int from[31], to[31];

int main(void)
{
    int N, M;
    cin >> N >> M;
    int total = N + M;
    for (int i = 0; i < total; i++)
        cin >> from[i] >> to[i];

    can[0][1] = true;
    int t;
    for (t = 1; t <= 200; t++)
    {
        for (int i = 1; i < 100; i++)
        {
            if (can[t - 1][i] == false) continue;
            can[t][i + 1] = true;
            can[t][i + 2] = true;
            can[t][i + 3] = true;
            can[t][i + 4] = true;
            can[t][i + 5] = true;
            can[t][i + 6] = true;
        }
        for (int j = 0; j < total; j++)
        {
            can[t][to[j]] = can[t][from[j]];
            can[t][from[j]] = false;
        }
        if (can[t][100]) break;
    }
    cout << t << "\n";
    return 0;
}
