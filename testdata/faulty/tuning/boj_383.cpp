#include <iostream>
#include <map>
#include <queue>
#include <cstring>
using namespace std;

map<int, int> ladder, snake;
int step[101];

bool special(int nx) {
    return ladder[nx] > 0 || snake[nx] > 0;
}

int ride(int nx) {
    if (ladder.count(nx)) return ladder[nx];
    return snake[nx];
}

void input() {
    int n, m, a, b;
    cin >> n >> m;
    for (int i = 0; i < n; ++i) { cin >> a >> b; ladder.insert({a, b}); }
    for (int i = 0; i < m; ++i) { cin >> a >> b; snake.insert({a, b}); }
}

void solve() {
    memset(step, -1, sizeof(step));
    queue<int> q;
    q.push(1);
    step[1] = 0;
    while (q.size()) {
        int x = q.front(); q.pop();
        for (int nx = x + 1; nx <= x + 6 && nx <= 100; ++nx) {
            int land = special(nx) ? ride(nx) : nx;
            if (step[land] != -1) continue;
            step[land] = step[x] + 1;
            q.push(land);
        }
    }
    cout << step[100] << '\n';
}

int main() {
    input();
    solve();
}
