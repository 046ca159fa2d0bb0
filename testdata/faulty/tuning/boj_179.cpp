#include <bitset>
#include <iostream>

int from[30], to[30];

int main() {
    int n, m;
    std::cin >> n >> m;
    const int k = n + m;
    for (int i = 0; i < k; ++i) std::cin >> from[i] >> to[i];

    std::bitset<101> cur;
    cur.set(1);
    int answer = 0;
    for (; !cur.test(100); ++answer) {
        std::bitset<101> rolled;
        for (int s = 1; s <= 6; ++s) rolled |= cur << s;
        cur = rolled;
        for (int i = 0; i < k; ++i) {
            if (rolled.test(from[i])) {
                cur.set(to[i]);
            }
        }
    }
    std::cout << answer << "\n";
}
