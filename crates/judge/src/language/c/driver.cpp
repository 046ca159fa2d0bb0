// Runs a LeetCode solution on each matrix of stdin. OUTPUT_PATH gets each answer and its time.
#include <bits/stdc++.h>

#include <chrono>

namespace snl_driver {

using Matrix = std::vector<std::vector<int>>;

// Above the solution, out of reach of its macros.
template <class Solution> int run() {
    std::vector<Matrix> boards;
    for (int c, depth = 0, cell; (c = std::getchar()) != EOF;) {
        depth += (c == '[') - (c == ']');
        if (c == '[' && depth == 1) boards.emplace_back();
        if (c == '[' && depth == 2) boards.back().emplace_back();
        if ((c == '[' || c == ',') && depth == 2 && std::scanf("%d", &cell) == 1)
            boards.back().back().push_back(cell);
    }
    std::FILE *answers = std::fopen(std::getenv("OUTPUT_PATH"), "w");
    if (answers == nullptr) return 1;
    for (const Matrix &read : boards) {
        // A copy has no spare room, so that the sanitizer sees an index past the end.
        Matrix board = read;
        const auto started = std::chrono::steady_clock::now();
        const int answer = Solution().snakesAndLadders(board);
        const auto time = std::chrono::steady_clock::now() - started;
        const long micros = time / std::chrono::microseconds(1);
        std::fprintf(answers, "%d\t%ld\n", answer, micros);
        std::fflush(answers);
    }
    return std::fclose(answers);
}

}  // namespace snl_driver

using namespace std;

#define main solutions_own_main
#include "main.cpp"
#undef main

signed main() { return snl_driver::run<Solution>(); }
