#include <iostream>
#include <cstring>
using namespace std;

int jump_to[101];
int failed[101][101];

// can we finish from p with k throws left
bool ok(int p, int k)
{
    if (p == 100) return true;
    if (k == 0) return false;
    if (failed[p][k]) return false;
    for (int d = 6; d >= 1; d--)
    {
        if (p + d > 100) continue;
        int q = jump_to[p + d] ? jump_to[p + d] : p + d;
        if (ok(q, k - 1)) return true;
    }
    failed[p][k] = 1;
    return false;
}

int main()
{
    int n, m;
    cin >> n >> m;
    for (int i = 0; i < n + m; i++)
    {
        int a;
        cin >> a;
        cin >> jump_to[a];
    }
    int lo = 1, hi = 17;   // 99 / 6
    while (lo < hi)
    {
        int mid = (lo + hi) / 2;
        if (ok(1, mid)) hi = mid;
        else lo = mid + 1;
    }
    cout << lo << endl;
    return 0;
}
