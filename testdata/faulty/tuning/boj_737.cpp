#include <bits/stdc++.h>
using namespace std;
#define X first
#define Y second
using pii = pair<int, int>;

int nxt[102], d[102];
bool fixd[102];

int main(void) {
  ios::sync_with_stdio(0);
  cin.tie(0);
  int n, m;
  cin >> n >> m;
  iota(nxt, nxt + 102, 0);
  fill(d, d + 102, 0x3f3f3f3f);
  for (int i = n + m; i--;) {
    int u;
    cin >> u;
    cin >> nxt[u];
  }
  priority_queue<pii> pq; // {비용, 정점}
  d[1] = 1;
  pq.push({d[1], 1});
  while (pq.size()) {
    auto cur = pq.top(); pq.pop();
    if (fixd[cur.Y]) continue;
    fixd[cur.Y] = 1;
    for (int t = cur.Y + 1; t <= min(100, cur.Y + 6); t++) {
      int v = nxt[t];
      if (d[v] <= cur.X + 1) continue;
      d[v] = cur.X + 1;
      pq.push({d[v], v});
    }
  }
  cout << d[100];
}
