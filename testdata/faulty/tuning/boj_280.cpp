#include <iostream>
#include <algorithm>
using namespace std;

int n, m;
int arr[110];
int record[110];
int answer = 99 / 6 + 1;

void dfs(int x, int depth)
{
    if (depth >= answer) return;     // 가지치기
    if (record[x] <= depth) return;
    record[x] = depth;

    if (x == 100)
    {
        answer = depth;
        return;
    }

    for (int i = min(6, 100 - x); i >= 1; i--)
    {
        if (arr[x + i] > 0) dfs(arr[x + i], depth + 1);
        else dfs(x + i, depth + 1);
    }
}

int main()
{
    cin >> n >> m;
    for (int i = 0; i < n + m; i++)
    {
        int a;
        cin >> a;
        cin >> arr[a];
    }
    fill(record, record + 110, 987654321);
    dfs(1, 0);
    cout << answer;
}
