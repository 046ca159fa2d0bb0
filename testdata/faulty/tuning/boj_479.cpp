#include <cstdio>
#include <algorithm>
using namespace std;

// ok[t][p] : t번 던져서 p에 있을 수 있는가
bool ok[105][107];
int mv[107];
int n, m;

void input() {
    scanf("%d %d", &n, &m);
    for (int i = 0; i < 107; i++) mv[i] = i;
    int lo, hi;
    for (int i = 0; i < n; i++) {
        scanf("%d %d", &lo, &hi);
        mv[lo] = hi;
    }
    for (int i = 0; i < m; i++) {
        scanf("%d %d", &hi, &lo);
        mv[lo] = hi;
    }
}

int solve() {
    ok[0][0] = true;
    int t = 0;
    while (t < 100 && !ok[t][100]) {
        for (int p = 0; p <= 100; p++) {
            bool can = false;
            for (int b = max(0, p - 6); b < p; b++) can |= ok[t][b];
            if (can) ok[t + 1][mv[p]] = true;
        }
        t++;
    }
    return t;
}

int main() {
    input();
    printf("%d\n", solve());
}
