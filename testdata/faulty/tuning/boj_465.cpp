#include <iostream>
#include <cstring>
#include <map>
using namespace std;

const int GOAL = 100;
const int MAX_TURN = 17;

// can[t][p] : t번 굴려서 p에 있을 수 있는가
bool can[MAX_TURN + 1][GOAL + 1];
int howMany[MAX_TURN + 1];
map<int, int> sadari, baem;

void input() {
    int n, m;
    cin >> n >> m;
    while (n--) {
        int a, b;
        cin >> a >> b;
        sadari.insert(make_pair(a, b));
    }
    while (m--) {
        int a, b;
        cin >> a >> b;
        baem.insert(make_pair(a, b));
    }
}

void mark(int t, int p) {
    if (can[t][p] == false) {
        can[t][p] = true;
        howMany[t]++;
    }
}

int main() {
    input();
    memset(can, false, sizeof(can));
    mark(0, 1);

    for (int t = 1; t <= MAX_TURN; t++) {
        for (int p = 1; p < GOAL; p++) {
            if (!can[t - 1][p]) continue;
            for (int np = p + 1; np <= p + 6 && np <= GOAL; np++) {
                if (sadari.count(np)) mark(t, sadari[np]);
                else if (baem.count(np)) mark(t, baem[np]);
                else mark(t, np);
            }
        }
        // cout << t << " : " << howMany[t] << "\n";
    }

    int ans = MAX_TURN;
    for (int t = MAX_TURN; t >= 1; t--) {
        if (can[t][GOAL]) ans = t;
    }
    cout << ans << "\n";
}
