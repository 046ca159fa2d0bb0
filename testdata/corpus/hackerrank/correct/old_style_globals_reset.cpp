#include <cstring>
#include <iostream>
using namespace std;

int e[107], d[107], q[107];

int main() {
    int T;
    cin >> T;
    while (T--) {
        memset(e, 0, sizeof e);
        memset(d, 0, sizeof d);
        int n, x, y, h = 0, t = 0;
        for (cin >> n; n--; e[x] = y) cin >> x >> y;
        for (cin >> n; n--; e[x] = y) cin >> x >> y;
        d[q[t++] = 1] = 1;
        while (h < t) {
            x = q[h++];
            for (int i = x + 1; i <= x + 6 && i <= 100; i++) {
                y = e[i] ? e[i] : i;
                if (!d[y]) d[q[t++] = y] = d[x] + 1;
            }
        }
        cout << d[100] - 1 << endl;
    }
}
