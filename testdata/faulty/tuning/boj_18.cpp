#include <iostream>
#include <vector>
#include <queue>
#include <cstring>
using namespace std;

vector<int> adj[101];
int d[101];

int main(void) {
  int n, m;
  cin >> n >> m;
  for (int i = 0; i < n + m; ++i) {
    int u, v;
    cin >> u >> v;
    adj[u].push_back(v);
  }
  for (int i = 1; i < 100; ++i) {
    if (!adj[i].empty()) continue;
    for (int j = i + 1; j <= i + 6 && j <= 100; ++j)
      adj[i].push_back(j);
  }

  memset(d, -1, sizeof(d));
  queue<int> q;
  d[1] = 0;
  q.push(1);
  while (q.size()) {
    int u = q.front(); q.pop();
    for (int v : adj[u]) {
      if (d[v] >= 0) continue;
      d[v] = d[u] + 1;
      q.push(v);
    }
  }
  cout << d[100] << '\n';
}
