#include <bitset>
#include <iostream>

using Board = std::bitset<101>;

static int head[30], tail[30], total;

Board roll(const Board &cur) {
  Board out;
  for (int s = 0; s < 6; ++s)
    out |= cur << s;
  for (int j = 0; j < total; ++j) {
    if (out.test(head[j])) {
      out.reset(head[j]);
      out.set(tail[j]);
    }
  }
  return out;
}

int main() {
  int n, m;
  std::cin >> n >> m;
  total = n + m;
  for (int j = 0; j < total; ++j)
    std::cin >> head[j] >> tail[j];

  Board state(1);
  int turn = 0;
  for (; !state.test(100); ++turn)
    state = roll(state);
  std::cout << turn << '\n';
}
