#include <iostream>
#include <set>
#include <unordered_map>
using namespace std;

unordered_map<int, int> ladder, snake;

int main() {
    int n, m, x, y;
    cin >> n >> m;
    for (int i = 0; i < n; i++) { cin >> x >> y; ladder[x] = y; }
    for (int i = 0; i < m; i++) { cin >> x >> y; snake[x] = y; }

    set<int> possible = {1};
    int answer = 0;
    while (*possible.rbegin() != 100) {
        set<int> after;
        for (int p : possible) {
            for (int pip = 1; pip <= 6 && p + pip <= 100; pip++) {
                int next = p + pip;
                if (ladder.count(p + pip)) {
                    next = ladder[p + pip];
                } else if (snake.count(p + pip)) {
                    int next = snake[p + pip];
                }
                after.insert(next);
            }
        }
        possible.swap(after);
        answer++;
    }
    cout << answer;
}
