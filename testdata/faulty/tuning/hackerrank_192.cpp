#include <cstdio>
#include <bitset>
using namespace std;

int a[40], b[40];

int main() {
    int T;
    scanf("%d", &T);
    while (T--) {
        int n, m;
        scanf("%d", &n);
        for (int i = 0; i < n; i++) scanf("%d%d", a + i, b + i);
        scanf("%d", &m);
        for (int i = n; i < n + m; i++) scanf("%d%d", a + i, b + i);

        bitset<128> cur;
        cur[0] = 1;
        long long ans = 0;
        while (cur.any() && !cur[99]) {
            bitset<128> nx;
            for (int d = 1; d <= 6; d++) nx |= cur << d;
            for (int i = 0; i < n + m; i++)
                if (nx[a[i]]) nx[a[i]] = 0, nx[b[i]] = 1;
            cur = nx;
            ans++;
        }
        printf("%lld\n", cur[99] ? ans : -1LL);
    }
    return 0;
}
