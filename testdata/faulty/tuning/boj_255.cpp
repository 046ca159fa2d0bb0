#include <bits/stdc++.h>
using namespace std;

int main() {
  int n, m;
  cin >> n >> m;
  vector<array<int, 2>> js(n + m);
  for (auto &[s, t] : js) cin >> s >> t;

  bitset<101> cur;
  cur[1] = 1;
  int ans = 0;
  for (; !cur[100]; ans++) {
    bitset<101> nxt;
    for (int d = 1; d <= 6; d++) nxt |= cur << d;
    cur = nxt;
    for (auto [s, t] : js)
      if (nxt[s]) cur[t] = 1;
  }
  cout << ans << endl;
}
