#include <array>
#include <deque>
#include <iostream>
#include <unordered_map>

namespace {
constexpr int kCells = 100;

int MinRolls(const std::unordered_map<int, int>& jumps) {
  std::array<int, kCells> rolls;
  rolls.fill(-1);
  rolls.front() = 0;
  std::deque<int> open{0};

  auto visit = [&](int cell, int cost) {
    if (cell >= kCells || rolls[cell] != -1) return;
    rolls[cell] = cost;
    open.push_back(cell);
  };

  for (; !open.empty(); open.pop_front()) {
    const int cell = open.front();
    auto it = jumps.find(cell);
    if (it != jumps.end()) {
      visit(it->second, rolls[cell]);
      continue;
    }
    for (int face : {1, 2, 3, 4, 5, 6}) visit(cell + face, rolls[cell] + 1);
  }
  return rolls.back();
}
}  // namespace

int main() {
  int ladders, snakes;
  std::cin >> ladders >> snakes;
  std::unordered_map<int, int> jumps;
  for (int from, to; std::cin >> from >> to;) jumps.emplace(from, to);
  std::cout << MinRolls(jumps) << std::endl;
}
