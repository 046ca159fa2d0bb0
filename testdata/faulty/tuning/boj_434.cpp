#include <iostream>
#include <algorithm>
#define MAX 101
using namespace std;

int DP[MAX], Up[MAX], Down[MAX];

int main(void)
{
    int N, M, x, y;
    cin >> N >> M;
    while (N--) { cin >> x >> y; Up[x] = y; }
    while (M--) { cin >> x >> y; Down[x] = y; }

    fill(DP, DP + MAX, 1000);
    DP[1] = 0;

    for (int i = 2; i <= 100; i++)
    {
        for (int j = max(1, i - 6); j < i; j++)
        {
            if (Up[j]) continue;
            DP[i] = min(DP[i], DP[j] + 1);
        }
        if (Up[i])
        {
            DP[Up[i]] = DP[i];
        }
        else if (Down[i] && DP[i] < DP[Down[i]])
        {
            // 내려간 칸부터 다시 계산
            DP[Down[i]] = DP[i];
            i = Down[i];
        }
    }
    cout << DP[100] << "\n";
    return 0;
}
