#include <iostream>
#include <algorithm>
using namespace std;

int N, M;
int Map[101];
bool Visit[101];
int Answer = 987654321;

void DFS(int Cur, int Cnt)
{
    if (Cnt >= Answer) return;
    if (Cur == 100)
    {
        Answer = min(Answer, Cnt);
        return;
    }
    Visit[Cur] = true;

    for (int i = 6; i >= 1; i--)
    {
        int Next = Cur + i;
        if (Next > 100) continue;
        if (Map[Next] != 0) Next = Map[Next];
        if (Visit[Next] == false)
        {
            DFS(Next, Cnt + 1);
        }
    }
}

void Input()
{
    cin >> N >> M;
    for (int i = 0; i < N; i++) { int a, b; cin >> a >> b; Map[a] = b; }
    for (int i = 0; i < M; i++) { int a, b; cin >> a >> b; Map[a] = b; }
}

int main(void)
{
    Input();
    DFS(1, 0);
    cout << Answer << "\n";
}
