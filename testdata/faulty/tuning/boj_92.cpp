#include <bits/stdc++.h>
#define FOR(i,a,b) for(int i=(a);i<=(b);++i)
#define X first
#define Y second
#define fastio cin.tie(0)->sync_with_stdio(0)
using namespace std;
using pii = pair<int,int>;

int n, m, to[105], vis[105];
queue<pii> Q;

void add(int x, int c) {
  if (vis[x]) return;
  vis[x] = 1;
  Q.push({x, c});
}

int main() {
  fastio;
  cin >> n >> m;
  FOR(i,1,n+m) { int u, v; cin >> u >> v; to[u] = v; }
  add(1, 0);
  while (Q.size()) {
    auto p = Q.front(); Q.pop();
    if (p.X == 100) return cout << p.Y, 0;
    FOR(k,1,6) {
      int nx = p.X + k;
      if (nx > 100) break;
      if (to[nx]) add(to[nx], p.Y + 1);
      add(nx, p.Y + 1);
    }
  }
}
