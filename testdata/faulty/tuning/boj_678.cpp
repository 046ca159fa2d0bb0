#include <iostream>
#include <deque>
#include <cstring>

int link_to[101];
int cost[101];

int zeroOneBfs()
{
    std::memset(cost, -1, sizeof(cost));
    std::deque<int> dq;
    dq.push_back(1);
    cost[1] = 0;

    while (!dq.empty())
    {
        int cur = dq.front();
        dq.pop_front();

        if (link_to[cur] != 0)
        {
            int dst = link_to[cur];
            if (cost[dst] == -1 || cost[dst] > cost[cur])
            {
                cost[dst] = cost[cur];
                dq.push_back(dst);
            }
            continue;
        }
        for (int nxt = cur + 1; nxt <= cur + 6; ++nxt)
        {
            if (nxt > 100 || cost[nxt] != -1) continue;
            cost[nxt] = cost[cur] + 1;
            dq.push_back(nxt);
        }
    }
    return cost[100];
}

int main()
{
    int ladders, snakes;
    std::cin >> ladders >> snakes;
    for (int i = 0; i < ladders + snakes; ++i)
    {
        int s, e;
        std::cin >> s >> e;
        link_to[s] = e;
    }
    std::cout << zeroOneBfs();
}
