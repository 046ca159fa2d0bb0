#include <bits/stdc++.h>
#define fastio ios::sync_with_stdio(0), cin.tie(0)
#define X first
#define Y second
using namespace std;
typedef long long ll;
typedef pair<int,int> pii;
const int INF = 0x3f3f3f3f;

vector<pii> adj[105];
int d[105], wp[105];
bool fin[105];

void dijk(int s){
    fill(d, d+105, INF);
    priority_queue<pii> pq;
    d[s] = 0;
    pq.push({0, s});
    while(pq.size()){
        int u = pq.top().Y; pq.pop();
        if(fin[u]) continue;
        fin[u] = 1;
        for(auto e : adj[u]){
            if(fin[e.X] || d[e.X] <= d[u] + e.Y) continue;
            d[e.X] = d[u] + e.Y;
            pq.push({d[e.X], e.X});
        }
    }
}

int main(){
    fastio;
    int n, m; cin >> n >> m;
    for(int i=0;i<n+m;i++){
        int a, b; cin >> a >> b;
        wp[a] = b;
    }
    for(int i=1;i<100;i++){
        if(wp[i]) adj[i].push_back({wp[i], 0});
        else for(int j=i+1;j<=min(100,i+6);j++) adj[i].push_back({j, 1});
    }
    dijk(1);
    cout << d[100] << '\n';
}
