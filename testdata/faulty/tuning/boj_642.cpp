// BOJ 16928 - A*
#include <bits/stdc++.h>
using namespace std;

struct State {
    int pos, g, f;
    bool operator<(const State& o) const {
        return f != o.f ? f > o.f : g > o.g;
    }
};

int h(int p) { return (100 - p + 5) / 6; }

int main() {
    cin.tie(nullptr)->sync_with_stdio(false);
    int n, m; cin >> n >> m;
    vector<int> to(101), best(101, INT_MAX);
    iota(to.begin(), to.end(), 0);
    for (int i = 0, a; i < n + m; ++i) { cin >> a; cin >> to[a]; }

    priority_queue<State> open;
    open.push({1, 0, h(1)});
    best[1] = 0;
    while (!open.empty()) {
        State s = open.top(); open.pop();
        if (s.pos == 100) {
            cout << s.g;
            break;
        }
        if (s.g > best[s.pos]) continue;
        for (int d = 1; d <= 6 && s.pos + d <= 100; ++d) {
            int p = to[s.pos + d];
            if (s.g + 1 >= best[p]) continue;
            best[p] = s.g + 1;
            open.push({p, s.g + 1, s.g + 1 + h(p)});
        }
    }
}
