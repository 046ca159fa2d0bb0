#include <algorithm>
#include <cstdint>
#include <vector>

class Solution {
  static constexpr int kInf = 1 << 20;

 public:
  int snakesAndLadders(std::vector<std::vector<int>>& board) {
    const int side = board.size();
    const int count = side * side;

    std::vector<uint8_t> resolved;
    for (int level = 0; level < side; ++level) {
      auto row = board[side - 1 - level];
      if (level & 1) std::reverse(row.begin(), row.end());
      for (int value : row) {
        const int index = resolved.size();
        resolved.push_back(value == -1 ? index : value - 1);
      }
    }

    std::vector<int> moves(count, kInf);
    std::vector<bool> settled(count);
    moves[0] = 0;
    for (;;) {
      int pick = -1;
      for (int i = 0; i < count; ++i)
        if (!settled[i] && (pick < 0 || moves[i] < moves[pick])) pick = i;
      if (moves[pick] == kInf) return -1;
      if (pick == count - 1) return moves[pick];
      settled[pick] = true;
      for (int i = pick + 1; i < std::min(count, pick + 7); ++i)
        moves[resolved[i]] = std::min(moves[resolved[i]], moves[pick] + 1);
    }
  }
};
