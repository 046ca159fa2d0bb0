#include <bits/stdc++.h>
using namespace std;
typedef pair<int,int> pii;
#define rep(i,a,b) for(int i=(a);i<=(b);i++)

vector<int> adj[101];
int warp[101];
bool vis[101];

int main(){
    int n,m; cin>>n>>m;
    rep(i,1,n+m){
        int u,v; cin>>u>>v;
        warp[u]=v;
    }
    rep(i,1,99) rep(j,i+1,min(100,i+6)) adj[i].push_back(warp[j]?warp[j]:j);

    priority_queue<pii> pq;
    pq.push({0,1});
    vis[1]=1;
    while(pq.size()){
        auto [c,u]=pq.top();
        pq.pop();
        if(u==100){
            cout<<c<<'\n';
            break;
        }
        for(int v:adj[u]){
            if(vis[v]) continue;
            vis[v]=1;
            pq.push({c+1,v});
        }
    }
}
