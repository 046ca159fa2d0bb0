#include <bits/stdc++.h>
using namespace std;

struct State {
    int cell, rolls;
    int score() const { return rolls + (100 - cell + 5) / 6; }
    bool operator<(const State& o) const {
        if (score() != o.score()) return score() > o.score();
        return cell < o.cell;
    }
};

int quickestWayUp(const unordered_map<int, int>& links) {
    array<int, 101> known;
    known.fill(INT_MAX);
    priority_queue<State> open;
    open.push({1, 0});
    known[1] = 0;
    while (!open.empty()) {
        State s = open.top();
        open.pop();
        if (s.cell == 100) return s.rolls;
        for (int pips = 1; pips <= 6 && s.cell + pips <= 100; ++pips) {
            int c = s.cell + pips;
            auto f = links.find(c);
            if (f != links.end()) c = f->second;
            if (s.rolls + 1 < known[c]) {
                known[c] = s.rolls + 1;
                open.push({c, known[c]});
            }
        }
    }
    return -1;
}

int main() {
    ios::sync_with_stdio(false);
    int t;
    cin >> t;
    while (t--) {
        unordered_map<int, int> links;
        for (int part : {0, 1}) {
            int cnt;
            cin >> cnt;
            for (int i = 0, a, b; i < cnt; ++i) {
                cin >> a >> b;
                links[a] = b;
            }
        }
        cout << quickestWayUp(links) << '\n';
    }
}
