#include <iostream>
using namespace std;

int ladder[110], snake[110];
int dp[110];

int main()
{
    int n, m, x, y;
    cin >> n >> m;
    for (int i = 0; i < n; i++) { cin >> x >> y; ladder[x] = y; }
    for (int i = 0; i < m; i++) { cin >> x >> y; snake[x] = y; }
    for (int i = 2; i < 110; i++) dp[i] = 10000;

    for (int i = 1; i < 100; i++)
    {
        int back = 0;
        for (int j = i + 1; j <= i + 6 && j <= 100; j++)
        {
            int t = j;
            if (ladder[j] != 0) t = ladder[j];
            else if (snake[j] != 0) t = snake[j];

            if (dp[t] > dp[i] + 1)
            {
                dp[t] = dp[i] + 1;
                if (t < i && (back == 0 || t < back)) back = t;
            }
        }
        if (back != 0) i = back;
    }
    //for (int i = 1; i <= 100; i++) cout << i << ":" << dp[i] << " ";
    cout << dp[100];
}
