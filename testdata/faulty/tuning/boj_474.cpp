#include <bits/stdc++.h>
#define fastio ios::sync_with_stdio(0), cin.tie(0)
#define rep(i,a,b) for(int i=(a);i<=(b);++i)
#define X first
#define Y second
using namespace std;
using ll = long long;

int J[128], D[128];

int main(){
  fastio;
  int n,m; cin>>n>>m;
  rep(i,1,n+m){ int a,b; cin>>a>>b; J[a]=b; }
  memset(D,-1,sizeof D);
  // 0-1 bfs
  deque<pair<int,int>> dq{{1,0}};
  while(dq.size()){
    auto c=dq.front(); dq.pop_front();
    if(~D[c.X]) continue;
    D[c.X]=c.Y;
    if(J[c.X]){
      dq.push_back({J[c.X],c.Y});
      continue;
    }
    rep(k,1,6) if(c.X+k<=100) dq.push_back({c.X+k,c.Y+1});
  }
  cout<<D[100]<<'\n';
}
