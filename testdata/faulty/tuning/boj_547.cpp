#include <bits/stdc++.h>
#define fastio ios::sync_with_stdio(0), cin.tie(0)
#define rep(i,a,b) for(int i=(a);i<=(b);++i)
#define pb push_back
#define X first
#define Y second
using namespace std;
typedef pair<int,int> pii;
const int INF = 0x3f3f3f3f;
vector<pii> adj[20005];
int d[20005];
int V = 100, E, K;

void dijk(int st){
    priority_queue<pii, vector<pii>, greater<pii>> pq;
    fill(d, d+V+1, INF);
    d[st] = 0; pq.push({0, st});
    while(!pq.empty()){
        auto cur = pq.top(); pq.pop();
        if(d[cur.Y] != cur.X) continue;
        for(auto nx : adj[cur.Y]){
            if(d[nx.Y] <= cur.X + nx.X) continue;
            d[nx.Y] = cur.X + nx.X;
            pq.push({d[nx.Y], nx.Y});
        }
    }
}
int main(){
    fastio;
    cin >> E >> K;
    rep(i,1,E+K){
        int u, v; cin >> u >> v;
        adj[u].pb({1, v});
    }
    rep(i,1,V) rep(j,1,6) if(i+j <= V) adj[i].pb({1, i+j});
    dijk(1);
    //rep(i,1,V) cout << d[i] << '\n';
    cout << d[V];
}
