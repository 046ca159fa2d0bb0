#include <bits/stdc++.h>
#define fi first
#define se second
#define rep(i,a,b) for(int i=(a);i<(b);++i)
using namespace std;
typedef long long ll;
typedef pair<int,int> pii;
const int INF=0x3f3f3f3f;

vector<pii> g[105];
int d[105],to[105];
bool fin[105];

void solve(){
    int n,m; cin>>n>>m;
    iota(to,to+105,0);
    rep(i,0,n+m){int a,b;cin>>a>>b;to[a]=b;}
    rep(i,1,100) rep(k,1,7) if(i+k<=100) g[i].push_back({to[i+k],1});
    memset(d,0x3f,sizeof d);
    priority_queue<pii> pq;
    pq.push({d[1]=0,1});
    while(pq.size()){
        int u=pq.top().se; pq.pop();
        if(fin[u]) continue;
        fin[u]=1;
        for(auto e:g[u]) if(d[e.fi]>d[u]+e.se){
            d[e.fi]=d[u]+e.se;
            pq.push({d[e.fi],e.fi});
        }
    }
    cout<<d[100]<<"\n";
}

int main(){
    cin.tie(0)->sync_with_stdio(0);
    int T=1;
    // cin>>T;
    while(T--) solve();
}
