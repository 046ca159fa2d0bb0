// Baekjoon Online Judge #16928
#include <bits/stdc++.h>
#define int long long
#define ff first
#define ss second
#define eb emplace_back
#define sz(x) (int)x.size()
#define compress(v) sort(v.begin(), v.end()), v.erase(unique(v.begin(), v.end()), v.end())
#ifdef LOCAL
#define dbg(x) cerr << #x << " = " << x << '\n'
#else
#define dbg(x)
#endif
using namespace std;
using ld = long double;
using pi = pair<int, int>;
using ti = tuple<int, int, int>;
template <class T> bool chmin(T &a, T b) { return b < a ? a = b, 1 : 0; }
template <class T> bool chmax(T &a, T b) { return a < b ? a = b, 1 : 0; }

int L[111], S[111], D[111];

vector<int> nexts(int x) {
    vector<int> climb, rest;
    for (int y = x + 1; y <= min(100LL, x + 6); y++) {
        if (L[y] - y >= 50) climb.eb(L[y]);
        else if (L[y]) rest.eb(L[y]);
        else rest.eb(S[y] ? S[y] : y);
    }
    return sz(climb) ? climb : rest;
}

void tc() {
    int n, m; cin >> n >> m;
    while (n--) { int a; cin >> a; cin >> L[a]; }
    while (m--) { int a; cin >> a; cin >> S[a]; }
    fill(D, D + 111, 1e9);
    vector<int> q{1};
    D[1] = 0;
    for (int h = 0; h < sz(q); h++) {
        int x = q[h];
        dbg(x);
        for (int y : nexts(x))
            if (chmin(D[y], D[x] + 1)) q.eb(y);
    }
    cout << D[100];
}

signed main() {
    cin.tie(0)->sync_with_stdio(0);
    int T = 1;
    // cin >> T;
    while (T--) tc();
}
