#include <bits/stdc++.h>
using namespace std;
#define FOR(i,a,b) for(int i=(a);i<=(b);++i)
#define REP(i,n) FOR(i,0,(n)-1)
#define all(v) (v).begin(),(v).end()
#define fastio ios::sync_with_stdio(0),cin.tie(0)
#define X first
#define Y second
#define endl '\n'
typedef long long ll;
typedef pair<int,int> pii;
typedef vector<ll> vl;
template<class T> inline bool chmin(T&a,T b){return b<a?a=b,1:0;}
template<class T> inline bool chmax(T&a,T b){return a<b?a=b,1:0;}
const ll INF=1e18, MOD=1e9+7;
const int dx[]={0,0,1,-1}, dy[]={1,-1,0,0};

int n,m,to[111];

void solve(){
    cin>>n>>m;
    iota(to,to+111,0);
    REP(_,n+m){ pii p; cin>>p.X>>p.Y; to[p.X]=p.Y; }
    vl dp(111,INF); dp[1]=0;
    FOR(i,1,99){
        if(dp[i]==INF) continue;
        FOR(k,1,6) if(i+k<=100) chmin(dp[to[i+k]],dp[i]+1);
    }
    cout<<dp[100]<<endl;
}

signed main(){
    fastio;
    int tc=1; //cin>>tc;
    while(tc--) solve();
}
