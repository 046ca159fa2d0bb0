#include <iostream>
#include <queue>
using namespace std;

pair<int, int> go[10][10];
bool hasGo[10][10];
int visited[10][10];

pair<int, int> toPos(int num)
{
    return make_pair(num / 10, num % 10 - 1);
}

int main()
{
    int N, M;
    cin >> N >> M;
    for (int i = 0; i < N + M; i++)
    {
        int a, b;
        cin >> a >> b;
        int r = (a - 1) / 10;
        int c = (a - 1) % 10;
        hasGo[r][c] = true;
        go[r][c] = toPos(b);
    }

    queue<pair<int, int>> q;
    q.push({ 0, 0 });
    visited[0][0] = 1;
    while (!q.empty())
    {
        int y = q.front().first;
        int x = q.front().second;
        q.pop();
        for (int dice = 1; dice <= 6; dice++)
        {
            int ny = y;
            int nx = x + dice;
            if (nx >= 10) // next row
            {
                ny++;
                nx -= 10;
            }
            if (ny >= 10) continue;
            if (hasGo[ny][nx])
            {
                pair<int, int> p = go[ny][nx];
                ny = p.first;
                nx = p.second;
            }
            if (nx < 0 || ny < 0 || visited[ny][nx]) continue;
            visited[ny][nx] = visited[y][x] + 1;
            q.push({ ny, nx });
        }
    }
    cout << visited[9][9] - 1 << endl;
    return 0;
}
