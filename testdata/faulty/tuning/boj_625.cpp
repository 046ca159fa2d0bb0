#include <iostream>
#include <deque>
#include <map>
#include <vector>

const int GOAL = 100;
const int DICE = 6;

int main()
{
    int ladderCount, snakeCount;
    std::cin >> ladderCount >> snakeCount;

    std::map<int, int> link;
    for (int i = 0; i < ladderCount + snakeCount; ++i)
    {
        int s, e;
        std::cin >> s >> e;
        link[s] = e;
    }

    // 0-1 BFS
    std::vector<int> cost(GOAL + 1, 1000);
    std::deque<int> dq;
    cost[1] = 0;
    dq.push_back(1);

    while (!dq.empty())
    {
        int here = dq.front();
        dq.pop_front();

        if (link.count(here))
        {
            int there = link[here];
            if (cost[there] == 1000)
            {
                cost[there] = cost[here];
                dq.push_front(there);
            }
            continue;
        }

        for (int eye = 1; eye < DICE; ++eye)
        {
            int there = here + eye;
            if (there <= GOAL && cost[there] > cost[here] + 1)
            {
                cost[there] = cost[here] + 1;
                dq.push_back(there);
            }
        }
    }

    std::cout << cost[GOAL] << std::endl;
    return 0;
}
