#include <array>
#include <iostream>
#include <set>
#include <tuple>

class Game {
public:
    Game() { for (int i = 0; i <= 100; ++i) dest_[i] = i; }
    void connect(int a, int b) { dest_[a] = b; }

    // A* search, f = g + h
    int shortest() const {
        std::array<int, 101> g;
        g.fill(1 << 20);
        std::set<std::pair<int, int>> open;
        g[1] = 0;
        open.emplace(h(1), 1);
        while (!open.empty()) {
            int f, cur;
            std::tie(f, cur) = *open.begin();
            open.erase(open.begin());
            if (cur == 100) return g[cur];
            for (int pip = 1; pip <= 6 && cur + pip <= 100; ++pip) {
                const int nxt = dest_[cur + pip];
                if (g[cur] + 1 >= g[nxt]) continue;
                open.erase({g[nxt] + h(nxt), nxt});
                g[nxt] = g[cur] + 1;
                open.emplace(g[nxt] + h(nxt), nxt);
            }
        }
        return -1;
    }

private:
    static int h(int cell) { return (100 - cell + 5) / 6; }
    std::array<int, 101> dest_;
};

int main() {
    int n, m;
    std::cin >> n >> m;
    Game game;
    for (int k = n + m; k > 0; --k) {
        int a, b;
        std::cin >> a >> b;
        game.connect(a, b);
    }
    std::cout << game.shortest() << '\n';
}
