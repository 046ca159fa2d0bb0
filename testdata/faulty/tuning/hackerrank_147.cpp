#include <cstdio>
#include <bitset>
#include <cstring>
// #define LOCAL
using std::bitset;

int fr[64], to[64], c;

inline int rd() {
    int x = 0, ch = getchar();
    while (ch < '0') ch = getchar();
    while (ch >= '0') x = x * 10 + ch - '0', ch = getchar();
    return x;
}

int main() {
#ifdef LOCAL
    freopen("in.txt", "r", stdin);
#endif
    for (int T = rd(); T; --T) {
        c = 0;
        for (int n = rd(); n; --n) fr[c] = rd(), to[c++] = rd();
        for (int m = rd(); m; --m) fr[c] = rd(), to[c++] = rd();
        bitset<101> f; // f[i]: can stand on i after exactly k rolls
        f[1] = 1;
        int k = 0;
        while (k <= 100 && !f[100]) {
            bitset<101> g;
            for (int s = 1; s <= 6; ++s) g |= f << s;
            for (int i = 0; i < c; ++i) {
                g[to[i]] = g[fr[i]];
                g[fr[i]] = 0;
            }
            f = g, ++k;
        }
        printf("%d\n", f[100] ? k : -1);
    }
}
