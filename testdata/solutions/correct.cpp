// verdict: AC
#include <array>
#include <iostream>
#include <numeric>
#include <queue>

int main() {
    std::array<int, 101> rest{}, rolls{};
    std::iota(rest.begin(), rest.end(), 0);
    rolls.fill(-1);
    int ladders, snakes;
    std::cin >> ladders >> snakes;
    for (int i = 0; i < ladders + snakes; i++) {
        int from, to;
        std::cin >> from >> to;
        rest[from] = to;
    }

    std::queue<int> queue;
    queue.push(1);
    rolls[1] = 0;
    for (; !queue.empty(); queue.pop()) {
        const int square = queue.front();
        for (int landed = square + 1; landed <= square + 6 && landed <= 100; landed++) {
            if (rolls[rest[landed]] < 0) {
                rolls[rest[landed]] = rolls[square] + 1;
                queue.push(rest[landed]);
            }
        }
    }
    std::cout << rolls[100] << '\n';
}
