#include <bits/stdc++.h>
using namespace std;
const int INF = 1e8;
int d[101][101], to[101];

int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 0; i < n + m; i++) {
        int a, b;
        cin >> a >> b;
        to[a] = b;
    }
    for (int i = 1; i <= 100; i++) {
        for (int j = 1; j <= 100; j++) d[i][j] = (i == j ? 0 : INF);
        if (to[i]) d[i][to[i]] = 0;
        else for (int j = i + 1; j <= min(100, i + 6); j++) d[i][j] = 1;
    }
    // 플로이드 워셜
    for (int i = 1; i <= 100; i++)
        for (int j = 1; j <= 100; j++)
            for (int k = 1; k <= 100; k++)
                d[i][j] = min(d[i][j], d[i][k] + d[k][j]);
    cout << d[1][100] << '\n';
}
