#include <bits/stdc++.h>
#define rep(i,a,b) for(int i=(a);i<=(b);++i)
#define fi first
#define se second
using namespace std;
using pii = pair<int,int>;

int f[107], D[107];
bool done[107];

int main(){
    ios::sync_with_stdio(0); cin.tie(0);
    int n,m; cin>>n>>m;
    iota(f,f+107,0);
    rep(i,1,n+m){ int u,v; cin>>u>>v; f[u]=v; }
    memset(D,0x3f,sizeof D);
    priority_queue<pii> pq;
    pq.push({D[1]=0,1});
    while(pq.size()){
        pii t=pq.top(); pq.pop();
        int u=t.se;
        if(done[u]) continue;
        done[u]=1;
        rep(k,1,6) if(u+k<=100){
            int v=f[u+k];
            if(D[v]>t.fi+1) pq.push({D[v]=t.fi+1,v});
        }
    }
    cout<<D[100]<<'\n';
}
