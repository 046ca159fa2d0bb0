#include <iostream>
#include <vector>
#include <deque>
using namespace std;

int main() {
  int n, m;
  cin >> n >> m;
  vector<int> nxt(101), d(101, -1);
  for (int i = 0; i <= 100; i++) nxt[i] = i;
  for (int i = 0; i < n + m; i++) {
    int x, y;
    cin >> x >> y;
    nxt[x] = y;
  }

  deque<int> dq;
  int start = 0;
  d[start] = 0;
  dq.push_back(start);
  while (!dq.empty()) {
    int x = dq.front(); dq.pop_front();
    for (int y = x + 1; y <= x + 6 && y <= 100; y++) {
      if (d[y] >= 0) continue;
      d[y] = d[x] + 1;
      d[nxt[y]] = d[y];
      dq.push_back(nxt[y]);
    }
  }
  cout << d[100] << '\n';
}
