#include <iostream>
#include <vector>
#include <queue>
#include <map>

using namespace std;

struct Player {
    int pos;
    int dice;
};

map<int, int> ladder, snake;

int play() {
    vector<bool> visited(101, false);
    queue<Player> q;
    q.push({1, 0});
    visited.at(1) = true;

    while (!q.empty()) {
        Player p = q.front();
        q.pop();
        cout << p.pos << " " << p.dice << endl;
        if (p.pos == 100) return p.dice;

        for (int i = 1; i <= 6; i++) {
            int next = p.pos + i;
            if (ladder.count(next)) next = ladder[next];
            else if (snake.count(next)) next = snake[next];

            if (!visited.at(next)) {
                visited.at(next) = true;
                q.push({next, p.dice + 1});
            }
        }
    }
    return -1;
}

int main() {
    int N, M, x, y;
    cin >> N >> M;
    while (N--) { cin >> x >> y; ladder[x] = y; }
    while (M--) { cin >> x >> y; snake[x] = y; }
    cout << play() << endl;
    return 0;
}
