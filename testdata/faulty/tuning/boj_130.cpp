#include <iostream>
#include <queue>
#include <tuple>
#include <vector>

constexpr int kLast = 100;

int main() {
    int ladder_count, snake_count;
    std::cin >> ladder_count >> snake_count;

    std::vector<int> dest(kLast + 1, 0);
    std::vector<char> seen(kLast + 1, 0);
    for (int i = 0; i < ladder_count + snake_count; ++i) {
        int from, to;
        std::cin >> from >> to;
        dest.at(from) = to;
    }

    std::queue<std::tuple<int, int>> q;
    q.emplace(1, 0);
    seen.at(1) = 1;
    while (!q.empty()) {
        auto [cell, rolls] = q.front();
        q.pop();
        for (int eye = 6; eye > 0; --eye) {
            int next = cell + eye;
            if (dest.at(next)) next = dest.at(next);
            if (next == kLast) {
                std::cout << rolls + 1 << '\n';
                return 0;
            }
            if (!seen.at(next)) {
                seen.at(next) = 1;
                q.emplace(next, rolls + 1);
            }
        }
    }
}
