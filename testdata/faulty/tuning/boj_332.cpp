#include <bits/stdc++.h>
using namespace std;
#define rep(i,a,b) for(int i=(a);i<=(b);i++)
#define pb push_back
typedef long long ll;
typedef pair<int,int> pii;
const int INF = 1e9;

vector<pii> adj[107];
int d[107];
bool done[107];

void dijk(int s = 1){
    fill(d, d+107, INF);
    priority_queue<pii> pq;
    d[s] = 0;
    pq.push({0, s});
    while(pq.size()){
        auto [c, u] = pq.top(); pq.pop();
        if(done[u]) continue;
        done[u] = 1;
        for(auto [v, w] : adj[u]){
            if(!done[v] && d[v] > c + w){
                d[v] = c + w;
                pq.push({d[v], v});
            }
        }
    }
}

int main(){
    int n, m;
    scanf("%d %d", &n, &m);
    rep(i,1,99) rep(j,1,6)
        if(i + j <= 100) adj[i].pb({i + j, 1});
    rep(i,1,n+m){
        int x, y;
        scanf("%d %d", &x, &y);
        adj[x].pb({y, 0});
    }
    dijk();
    //rep(i,1,100) printf("%d%c", d[i], i%10?' ':'\n');
    printf("%d", d[100]);
}
