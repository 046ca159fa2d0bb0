#include <bits/stdc++.h>
using namespace std;
typedef long long ll;
typedef pair<int,int> pii;
#define rep(i,a,b) for(int i=(a);i<=(b);++i)
#define pb push_back
#define F first
#define S second
const int MOD=1e9+7;
const int inf=INT_MAX;

template<class T> inline bool chmin(T&a,T b){return b<a?a=b,1:0;}
ll pw(ll b,ll e){ll r=1;for(;e;e>>=1,b=b*b%MOD)if(e&1)r=r*b%MOD;return r;}

void solve(){
  vector<int> go(101); iota(go.begin(),go.end(),0);
  rep(z,0,1){
    int k; cin>>k;
    rep(i,1,k){int a,b; cin>>a>>b; go[a]=b;}
  }
  vector<pii> E;
  rep(u,1,99) if(go[u]==u) rep(v,u+1,min(u+6,100)) E.pb({u,go[v]});
  vector<int> d(101,inf);
  d[1]=0;
  rep(it,1,100){
    bool ch=0;
    for(auto&e:E) ch|=chmin(d[e.S],d[e.F]+1);
    if(!ch) break;
  }
  cout<<(d[100]==inf?-1:d[100])<<"\n";
}

int main(){
  ios::sync_with_stdio(0); cin.tie(0);
  int T=1; cin>>T;
  while(T--) solve();
}
