#include <iostream>
#include <map>
#include <vector>
using namespace std;

map<int, int> mp;
vector<int> best(101, 100);
int ans = 17; // 6씩 가면 17번

void play(int x, int cnt) {
  if (cnt > ans) return;
  if (mp.count(x)) x = mp[x];
  if (best[x] <= cnt) return;
  best[x] = cnt;
  if (x == 100) {
    ans = cnt;
    return;
  }
  for (int i = 6; i > 0; i--) {
    if (x + i <= 100) play(x + i, cnt + 1);
  }
}

int main() {
  int n, m, a, b;
  cin >> n >> m;
  while (n--) {
    cin >> a >> b;
    mp[a] = b;
  }
  while (m--) {
    cin >> a >> b;
    mp[a] = b;
  }
  play(0, 0);
  cout << ans << '\n';
}
