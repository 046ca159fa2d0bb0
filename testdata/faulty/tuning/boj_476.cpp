#include<iostream>
#include<queue>
using namespace std;

int sadari[101], baem[101];
int cnt[101];
bool visited[101];
int N, M;

void bfs(int s)
{
    queue<int> Q;
    Q.push(s);
    visited[s] = true;
    while (!Q.empty())
    {
        int x = Q.front();
        Q.pop();
        for (int dice = 1; dice < 7; dice++)
        {
            int y = x + dice;
            if (y > 100 || visited[y]) continue;
            visited[y] = true;
            if (sadari[y]) y = sadari[y];   //사다리 타기
            else if (baem[y]) y = baem[y];  //뱀 타기
            visited[y] = true;
            cnt[y] = cnt[x] + 1;
            Q.push(y);
        }
    }
}

int main()
{
    cin >> N >> M;
    int u, v;
    while (N--) { cin >> u >> v; sadari[u] = v; }
    while (M--) { cin >> u >> v; baem[u] = v; }
    bfs(1);
    cout << cnt[100] << endl;
}
