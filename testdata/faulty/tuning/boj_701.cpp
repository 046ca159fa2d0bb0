#include <iostream>
#include <queue>
#include <vector>
using namespace std;

vector<pair<int, int>> ladder, snake;
int dist[101];
int N, M;

void BFS(int start)
{
    queue<int> Q;
    Q.push(start);
    dist[start] = 1;
    while (!Q.empty())
    {
        int cur = Q.front();
        Q.pop();

        for (int i = 0; i < N; i++)
            if (ladder[i].first == cur) cur = ladder[i].second;
        for (int i = 0; i < M; i++)
            if (snake[i].first == cur) cur = snake[i].second;

        for (int i = 1; i <= 6; i++)
        {
            int next = cur + i;
            if (next > 100 || dist[next] > 0) continue;
            dist[next] = dist[cur] + 1;
            Q.push(next);
        }
    }
}

int main()
{
    cin >> N >> M;
    ladder.resize(N);
    snake.resize(M);
    for (auto& p : ladder) cin >> p.first >> p.second;
    for (auto& p : snake) cin >> p.first >> p.second;

    BFS(1);
    cout << dist[100] - 1;
    return 0;
}
