// verdict: MLE
// Only plain squares get the visited test, so the ends of jumps are queued again and again.
#include <cstdio>
#include <queue>
#include <utility>

int jump[101];
bool visited[101];

int main() {
    int n, m, u, v;
    if (std::scanf("%d %d", &n, &m) != 2) return 1;
    while (std::scanf("%d %d", &u, &v) == 2) jump[u] = v;

    std::queue<std::pair<int, int>> queue;
    queue.emplace(1, 0);
    while (queue.front().first != 100) {
        const auto [square, rolls] = queue.front();
        queue.pop();
        for (int next = square + 1; next <= square + 6 && next <= 100; next++) {
            if (jump[next]) {
                queue.emplace(jump[next], rolls + 1);
            } else if (!visited[next]) {
                visited[next] = true;
                queue.emplace(next, rolls + 1);
            }
        }
    }
    std::printf("%d\n", queue.front().second);
}
