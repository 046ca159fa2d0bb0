#include <iostream>
#include <limits>
#include <numeric>
#include <vector>

namespace algo {

template <typename W>
struct Arc {
    std::size_t tail, head;
    W weight;
};

template <typename W, typename It>
std::vector<W> bellman_ford(std::size_t order, It first, It last, std::size_t src) {
    constexpr W unreached = std::numeric_limits<W>::max();
    std::vector<W> label(order, unreached);
    label[src] = W{};
    for (std::size_t round = 1; round < order; ++round)
        for (It a = first; a != last; ++a)
            if (label[a->tail] != unreached && label[a->tail] + a->weight < label[a->head])
                label[a->head] = label[a->tail] + a->weight;
    return label;
}

}  // namespace algo

namespace game {

struct Link { std::size_t a, b; };
std::istream& operator>>(std::istream& is, Link& l) { return is >> l.a >> l.b; }

class Board {
    std::vector<std::size_t> exit_;

public:
    Board() : exit_(101) { std::iota(exit_.begin(), exit_.end(), 0); }
    Board& operator+=(const Link& l) {
        exit_[l.a] = l.b;
        exit_[l.b] = l.a;
        return *this;
    }
    std::size_t operator[](std::size_t i) const { return exit_[i]; }
};

}  // namespace game

int main() {
    int n, m;
    std::cin >> n >> m;
    game::Board board;
    for (int i = 0; i < n + m; ++i) {
        game::Link l;
        std::cin >> l;
        board += l;
    }
    std::vector<algo::Arc<int>> arcs;
    for (std::size_t s = 1; s < 100; ++s)
        for (std::size_t t = s + 1; t <= s + 6 && t <= 100; ++t)
            arcs.push_back({s, board[t], 1});
    std::cout << algo::bellman_ford<int>(101, arcs.cbegin(), arcs.cend(), 1).back() << '\n';
}
