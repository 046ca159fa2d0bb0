#include <iostream>
#include <algorithm>
using namespace std;

const int INF = 1000;
int best[101][7];
int from[30], to[30];
int n, m;

int land(int p) {
    for (int i = 0; i < n; i++)
        if (from[i] == p) return to[i];
    return p;
}

int main() {
    cin >> n >> m;
    for (int i = 0; i < n + m; i++) cin >> from[i] >> to[i];
    for (int s = 0; s <= 100; s++) fill(best[s], best[s] + 7, INF);
    best[1][0] = 0;
    bool changed = true;
    while (changed) {
        changed = false;
        for (int s = 1; s < 100; s++) {
            int here = *min_element(best[s], best[s] + 7);
            for (int f = 1; f <= 6 && s + f <= 100; f++) {
                int t = land(s + f);
                if (here + 1 < best[t][f]) {
                    best[t][f] = here + 1;
                    changed = true;
                }
            }
        }
    }
    cout << *min_element(best[100] + 1, best[100] + 6) << endl;
}
