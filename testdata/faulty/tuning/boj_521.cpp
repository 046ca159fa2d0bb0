#pragma GCC optimize("O3")
#include <bits/stdc++.h>
using namespace std;
#define rep(i,a,b) for(int i=(a);i<(b);++i)
#define all(v) (v).begin(),(v).end()
using ll = long long;
using Row = bitset<100>;
using Mat = array<Row,100>;
constexpr ll MOD = 998244353;
constexpr int LG = 4;

Row mul(const Row& v, const Mat& A){
  Row r;
  rep(i,0,100) if(v[i]) r |= A[i];
  return r;
}
Mat P[LG]; // P[k]: reachable within 2^k rolls

void solve(){
  int n,m; cin>>n>>m;
  vector<int> f(100); iota(all(f),0);
  rep(i,0,n+m){ int a,b; cin>>a>>b; f[a-1]=b-1; }
  rep(i,0,100){
    P[0][i][i]=1;
    rep(j,i+1,min(100,i+7)) P[0][i][f[j]]=1;
  }
  rep(k,1,LG) rep(i,0,100) P[k][i]=mul(P[k-1][i],P[k-1]);
  Row cur; cur[0]=1;
  int ans=0;
  for(int k=LG-1;k>=0;--k){
    Row nx=mul(cur,P[k]);
    if(!nx[99]) cur=nx, ans+=1<<k;
  }
  cout<<ans<<"\n";
}
int main(){
  cin.tie(0)->sync_with_stdio(0);
  int tc=1; // cin>>tc;
  while(tc--) solve();
}
