#include <bits/stdc++.h>
using namespace std;
const int oo = 1e8;
int w[105][105];

void rd() {
    int k; cin >> k;
    while (k--) {
        int a, b; cin >> a >> b;
        fill(w[a] + 1, w[a] + 100, oo);
        w[a][b] = 0;
    }
}

int main() {
    int tc; cin >> tc;
    while (tc--) {
        for (int i = 1; i <= 100; i++)
            for (int j = 1; j <= 100; j++)
                w[i][j] = (j > i && j - i <= 6) ? 1 : oo;
        rd(); rd();
        for (int k = 1; k <= 100; k++)
            for (int i = 1; i <= 100; i++)
                for (int j = 1; j <= 100; j++)
                    w[i][j] = min(w[i][j], w[i][k] + w[k][j]);
        cout << (w[1][100] >= oo ? -1 : w[1][100]) << endl;
    }
}
