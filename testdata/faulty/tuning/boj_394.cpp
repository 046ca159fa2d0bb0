#include <bitset>
#include <cstdio>
#include <utility>
#include <vector>

int main() {
  int n, m;
  std::scanf("%d %d", &n, &m);
  std::vector<std::pair<int, int>> warps(n + m);
  for (auto& w : warps) std::scanf("%d %d", &w.first, &w.second);

  std::bitset<101> cur;
  cur.set(1);
  int turns = 1;
  while (!cur.test(100)) {
    std::bitset<101> nxt;
    for (int k = 1; k <= 6; ++k) nxt |= cur << k;
    for (const auto& w : warps) {
      if (nxt.test(w.first)) {
        nxt.set(w.second);
      }
    }
    cur = nxt;
    ++turns;
  }
  std::printf("%d\n", turns);
}
