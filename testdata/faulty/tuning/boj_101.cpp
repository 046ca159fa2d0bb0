#include <iostream>
#include <cstring>
#include <deque>
#include <map>

#define MAX 101
#define endl '\n'

int Dist[MAX];
std::map<int, int> Portal;

void Input()
{
    int N, M;
    std::cin >> N >> M;
    for (int i = 0; i < N + M; ++i)
    {
        int A, B;
        std::cin >> A >> B;
        Portal[A] = B;
    }
}

void BFS()
{
    std::memset(Dist, -1, sizeof(Dist));
    std::deque<int> DQ{ 1 };
    Dist[1] = 0;

    while (DQ.empty() == false)
    {
        int Cur = DQ.front();
        DQ.pop_front();
        std::cout << Cur << " " << Dist[Cur] << endl;

        for (int Next = Cur + 1; Next <= Cur + 6 && Next < MAX; ++Next)
        {
            if (Portal.count(Next))
            {
                int End = Portal[Next];
                if (Dist[End] == -1) DQ.push_back(End);
                Dist[End] = Dist[Cur] + 1;
            }
            else if (Dist[Next] == -1)
            {
                DQ.push_back(Next);
                Dist[Next] = Dist[Cur] + 1;
            }
        }
    }
}

int main()
{
    Input();
    BFS();
    std::cout << Dist[100] << endl;
    return 0;
}
