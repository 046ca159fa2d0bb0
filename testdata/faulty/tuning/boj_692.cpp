#include <bitset>
#include <iostream>
using namespace std;
int s[30], e[30], n, m, r;
int main() {
  cin >> n >> m;
  for (int i = 0; i < n + m; i++) cin >> s[i] >> e[i];
  bitset<101> b(2);
  for (; !b[100]; r++) {
    b = b << 1 | b << 2 | b << 3 | b << 4 | b << 5 | b << 6;
    for (int i = 0; i < n + m; i++) {
      b[e[i]] = b[s[i]];
      b[s[i]] = 0;
    }
  }
  cout << r;
}
