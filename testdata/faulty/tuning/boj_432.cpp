#include <bits/stdc++.h>
using namespace std;
using B = bitset<101>;
#define X first
#define Y second

int main() {
  cin.tie(nullptr)->sync_with_stdio(false);
  int n, m; cin >> n >> m;
  vector<pair<int, int>> e(n + m);
  for (auto &p : e) cin >> p.X >> p.Y;
  B cur;
  cur[1] = 1;
  int t = 0;
  for (; t < 100 && !cur[100]; t++) {
    B nx;
    for (int d = 1; d <= 6; d++) nx |= cur << d;
    for (auto &p : e) {
      nx[p.Y] = nx[p.X];
      nx[p.X] = 0;
    }
    cur = nx;
    // cerr << cur << '\n';
  }
  cout << t << '\n';
}
