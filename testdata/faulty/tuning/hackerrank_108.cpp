#include <bits/stdc++.h>
using namespace std;

vector<int> cur, nxt;
int go[101];
bool used[101];

int play() {
    memset(used, 0, sizeof used);
    cur.push_back(1);
    used[1] = true;
    for (int turn = 0; !cur.empty(); turn++) {
        nxt.clear();
        for (int s : cur) {
            if (s == 100) return turn;
            for (int d = 1; d <= 6 && s + d <= 100; d++) {
                int t = go[s + d];
                if (!used[t]) {
                    used[t] = true;
                    nxt.push_back(t);
                }
            }
        }
        swap(cur, nxt);
    }
    return -1;
}

int main() {
    int T;
    cin >> T;
    while (T--) {
        iota(go, go + 101, 0);
        for (int part = 0; part < 2; part++) {
            int k, a, b;
            cin >> k;
            while (k--) {
                cin >> a >> b;
                go[a] = b;
            }
        }
        cout << play() << "\n";
    }
}
