#include <iostream>
#include <vector>
#include <tuple>
using namespace std;

const int MX = 0x3f3f3f3f;
vector<tuple<int, int, int>> edges;
bool special[101];

// 11657 타임머신 코드 재활용
bool bellman(vector<long long>& d) {
    bool cyc = false;
    for (int r = 1; r <= 100; r++) {
        for (auto& e : edges) {
            int s, t, c;
            tie(s, t, c) = e;
            if (d[s] == MX || d[t] <= d[s] + c) continue;
            d[t] = d[s] + c;
            if (r == 100) cyc = true;
        }
    }
    return cyc;
}

void link_(int s, int t, int c = 1) { edges.emplace_back(s, t, c); }

int main() {
    int L, S;
    cin >> L >> S;
    for (int i = L + S; i > 0; i--) {
        int s, t;
        cin >> s >> t;
        special[s] = true;
        link_(s, t);
    }
    for (int s = 1; s < 100; s++)
        if (!special[s])
            for (int t = s + 1; t <= 100 && t <= s + 6; t++) link_(s, t);

    vector<long long> d(101, MX);
    d[1] = 0;
    if (bellman(d)) cout << -1;
    else cout << d[100];
}
