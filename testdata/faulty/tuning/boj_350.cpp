#include <bits/stdc++.h>
using namespace std;
#define FOR(i,a,b) for(int i=(a);i<=(b);i++)
#define fastio ios::sync_with_stdio(0),cin.tie(0)
typedef long long ll;
const int MX = 1e8;
int adj[101][101];
int n,m,res;

int main(){
    fastio;
    cin>>n>>m;
    FOR(i,1,100) FOR(j,1,100) adj[i][j] = (i==j ? 0 : MX);
    FOR(i,1,99){
        FOR(k,1,6){
            if(i+k<=100) adj[i][i+k]=1;
        }
    }
    while(n--){
        int x,y; cin>>x>>y;
        adj[x][y]=0;
    }
    while(m--){
        int u,v; cin>>u>>v;
        adj[u][v]=0;
        // adj[v][u]=MX;
    }
    FOR(s,1,100)
        FOR(e,1,100)
            FOR(mid,1,100)
                if(adj[s][e] > adj[s][mid]+adj[mid][e])
                    adj[s][e] = adj[s][mid]+adj[mid][e];
    cout<<adj[1][100]<<'\n';
}
