// The solution that a tutorial would give: iostream and a queue. With an argument it reads a
// HackerRank batch, and otherwise one BOJ board.
#include <iostream>
#include <queue>
#include <vector>

static void read_jumps(std::vector<int> &jump, int count) {
    for (int i = 0; i < count; i++) {
        int from, to;
        std::cin >> from >> to;
        jump[from] = to;
    }
}

static int fewest_rolls(const std::vector<int> &jump) {
    std::vector<int> rolls(101, -1);
    std::queue<int> queue;
    rolls[1] = 0;
    for (queue.push(1); !queue.empty() && queue.front() != 100; queue.pop()) {
        const int square = queue.front();
        for (int landed = square + 1; landed <= square + 6 && landed <= 100; landed++) {
            const int next = jump[landed] ? jump[landed] : landed;
            if (rolls[next] < 0) {
                rolls[next] = rolls[square] + 1;
                queue.push(next);
            }
        }
    }
    return rolls[100];
}

int main(int argc, char **) {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    const bool batch = argc > 1;
    int boards = 1;
    if (batch) std::cin >> boards;
    while (boards--) {
        std::vector<int> jump(101);
        int ladders, snakes = 0;
        std::cin >> ladders;
        if (!batch) std::cin >> snakes;
        read_jumps(jump, ladders);
        if (batch) std::cin >> snakes;
        read_jumps(jump, snakes);
        std::cout << fewest_rolls(jump) << '\n';
    }
}
