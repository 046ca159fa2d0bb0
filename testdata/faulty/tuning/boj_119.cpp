#include <cstdio>
#include <map>
#include <queue>
#include <vector>
using namespace std;

struct State {
    int square;
    int rolls;
    bool operator<(const State& o) const {
        return square < o.square;
    }
};

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    map<int, int> jump;
    for (int i = 0; i < n + m; ++i) {
        int a, b;
        scanf("%d %d", &a, &b);
        jump[a] = b;
    }

    vector<bool> done(101, false);
    priority_queue<State> pq;
    pq.push({1, 0});
    done[1] = true;

    while (!pq.empty()) {
        State s = pq.top();
        pq.pop();
        if (s.square == 100) {
            printf("%d\n", s.rolls);
            break;
        }
        for (int d = 1; d <= 6 && s.square + d <= 100; ++d) {
            int to = s.square + d;
            if (jump.count(to)) to = jump[to];
            if (!done[to]) {
                done[to] = true;
                pq.push({to, s.rolls + 1});
            }
        }
    }
    return 0;
}
