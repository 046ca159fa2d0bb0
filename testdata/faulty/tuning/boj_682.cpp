#include <bits/stdc++.h>
using namespace std;
int n, m, a[30], b[30], t;
bitset<101> s;
int main() {
  cin >> n >> m; n += m;
  for (int i = 0; i < n; i++) cin >> a[i] >> b[i];
  s[1] = 1;
  while (!s[100]) {
    auto r = s << 1;
    for (int k = 1; k < 6; k++) r |= r << k;
    for (int i = 0; i < n; i++)
      if (r[a[i]]) r[a[i]] = 0, r[b[i]] = 1;
    s = r; t++;
  }
  cout << t;
}
