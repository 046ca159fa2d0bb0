#include <cstdio>
#include <cstring>
#include <algorithm>
using namespace std;

const int CELLS = 100;
const int MAXR = (CELLS + 5) / 6;
bool can[MAXR + 1][CELLS + 1];
int nx[CELLS + 1];

int calc() {
    memset(can, 0, sizeof can);
    can[0][1] = true;
    for (int r = 1; r <= MAXR; r++) {
        for (int c = 1; c < CELLS; c++) {
            if (!can[r - 1][c]) continue;
            for (int e = c + 1; e <= min(CELLS, c + 6); e++)
                can[r][nx[e]] = true;
        }
        if (can[r][CELLS]) return r;
    }
    return -1;
}

int main() {
    // freopen("in.txt", "r", stdin);
    int tc, q, u, v;
    for (scanf("%d", &tc); tc; tc--) {
        for (int i = 0; i <= CELLS; i++) nx[i] = i;
        for (scanf("%d", &q); q; q--) scanf("%d%d", &u, &v), nx[u] = v;
        for (scanf("%d", &q); q; q--) scanf("%d%d", &u, &v), nx[u] = v;
        printf("%d\n", calc());
    }
}
