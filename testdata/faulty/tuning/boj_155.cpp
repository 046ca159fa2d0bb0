#include <iostream>
#include <cstring>
using namespace std;

class Yut
{
public:
    Yut()
    {
        memset(cost, 0x3f, sizeof(cost));
        memset(link, 0, sizeof(link));
    }
    void Input()
    {
        int n, m, p, q;
        cin >> n >> m;
        for (int i = n + m; i > 0; i--)
        {
            cin >> p >> q;
            link[p - 1] = q - p;
        }
    }
    int Run()
    {
        for (int a = 0; a < 100; a++)
        {
            cost[a][a] = 0;
            for (int b = a + 1; b < 100 && b - a <= 6; b++)
                if (b + link[b] != a) cost[a][b + link[b]] = 1;
        }
        for (int src = 0; src < 100; src++)
            for (int dst = 0; dst < 100; dst++)
                for (int via = 0; via < 100; via++)
                    if (cost[src][dst] > cost[src][via] + cost[via][dst])
                        cost[src][dst] = cost[src][via] + cost[via][dst];
        return cost[0][99];
    }

private:
    int cost[100][100];
    int link[100];
};

int main()
{
    Yut game;
    game.Input();
    cout << game.Run() << "\n";
}
