#include <bits/stdc++.h>
#define X first
#define Y second
using namespace std;

vector<pair<int,int>> v;
int best[31];
int ans = 1e9;

// a칸에서 b칸까지 굴리는 횟수
int cost(int a, int b){
  return (b - a + 5) / 6;
}

void solve(int cur, int sum){
  ans = min(ans, sum + cost(cur, 100));
  for(int i = 0; i < (int)v.size(); i++){
    if(v[i].X <= cur) continue;
    int nxt = sum + cost(cur, v[i].X);
    if(nxt >= ans || nxt >= best[i]) continue;
    best[i] = nxt;
    solve(v[i].Y, nxt);
  }
}

int main(void){
  int n, m;
  cin >> n >> m;
  v.resize(n + m);
  for(auto& p : v) cin >> p.X >> p.Y;
  fill(best, best + 31, 1000);
  solve(1, 0);
  cout << ans;
}
