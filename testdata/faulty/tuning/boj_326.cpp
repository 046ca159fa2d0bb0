#include <bits/stdc++.h>
#define rep(i,a,b) for(int i=(a);i<=(b);i++)
#define pb push_back
#define X first
#define Y second
#define fastio ios::sync_with_stdio(0);cin.tie(0)
using namespace std;
typedef pair<int,int> pii;
const int INF=0x3f3f3f3f;

vector<pii> g[105];
int d[105];

int main(){
    fastio;
    int n,m; cin>>n>>m;
    rep(i,1,n+m){
        int u,v; cin>>u>>v;
        g[u].pb({v,0});
    }
    rep(i,1,99) rep(j,1,6)
        if(i+j<=100) g[i].pb({i+j,1});
    memset(d,0x3f,sizeof d);
    priority_queue<pii,vector<pii>,greater<pii>> pq;
    pq.push({d[1]=0,1});
    while(pq.size()){
        pii c=pq.top(); pq.pop();
        if(c.X!=d[c.Y]) continue;
        for(pii e:g[c.Y])
            if(d[e.X]>c.X+e.Y) pq.push({d[e.X]=c.X+e.Y,e.X});
    }
    cout<<d[100]<<'\n';
}
