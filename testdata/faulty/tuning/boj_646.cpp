#include <bits/stdc++.h>
using namespace std;
typedef pair<int,int> pii;
#define rep(i,a,b) for(int i=(a);i<=(b);i++)
const int INF=0x3f3f3f3f;

int n,m,to[111],d[111];
bool done[111];
vector<pii> g[111];

int main(){
    ios::sync_with_stdio(0);cin.tie(0);
    cin>>n>>m;
    rep(i,1,100) to[i]=i,d[i]=INF;
    rep(i,1,n+m){
        int a,b;cin>>a>>b;
        to[a]=b;
    }
    rep(i,1,99) rep(j,1,6) if(i+j<=100) g[i].push_back({to[i+j],1});
    priority_queue<pii> pq;
    d[1]=0;
    pq.push({0,1});
    while(pq.size()){
        int u=pq.top().second;pq.pop();
        if(done[u]) continue;
        done[u]=1;
        for(auto e:g[u]){
            int v=e.first;
            if(d[v]>d[u]+e.second){
                d[v]=d[u]+e.second;
                pq.push({d[v],v});
            }
        }
    }
    cout<<d[100]<<'\n';
}
