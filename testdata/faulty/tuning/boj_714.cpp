#include <algorithm>
#include <iostream>
#include <set>
#include <vector>
using namespace std;
typedef pair<int, int> pii;

vector<pii> v;

int follow(int p) {
    auto it = lower_bound(v.begin(), v.end(), pii(p, p));
    if (it != v.end() && it->first == p) return it->second;
    return p;
}

int main(void) {
    int ladder, snake;
    cin >> ladder >> snake;
    v.resize(ladder + snake);
    for (auto& e : v) cin >> e.first >> e.second;
    sort(v.begin(), v.end());

    set<int> cur = {1};
    int turn = 0;
    while (*cur.rbegin() != 100) {
        set<int> nxt;
        for (int p : cur) {
            for (int k = 1; k < 7; k++) {
                if (p + k <= 100) nxt.insert(follow(p + k));
            }
        }
        cur.swap(nxt);
        turn++;
        // cout << turn << " : " << cur.size() << endl;
    }
    cout << turn;
    return 0;
}
