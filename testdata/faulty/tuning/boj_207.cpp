#include <array>
#include <iostream>
#include <map>

int main()
{
    int ladderCount, snakeCount;
    std::cin >> ladderCount >> snakeCount;

    std::map<int, int> jump;
    for (int i = 0; i < ladderCount + snakeCount; ++i) {
        int entry, out;
        std::cin >> entry >> out;
        jump[entry] = out;
    }

    // remain[i]: rolls still needed from square i
    std::array<int, 107> remain;
    remain.fill(1000);
    remain[100] = 0;

    for (int pass = 0; pass < 40; ++pass) {
        for (int sq = 99; sq >= 1; --sq) {
            auto it = jump.find(sq);
            if (it != jump.end()) {
                remain[it->second] = std::min(remain[it->second], remain[sq]);
                continue;
            }
            for (int face = 1; face <= 6; ++face)
                remain[sq] = std::min(remain[sq], remain[sq + face] + 1);
        }
    }
    std::cout << remain[1] << '\n';
}
