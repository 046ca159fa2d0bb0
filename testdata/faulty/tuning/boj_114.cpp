#include <bits/stdc++.h>
#define FOR(i,a,b) for(int i=(a);i<=(b);i++)
#define pii pair<int,int>
#define X first
#define Y second
using namespace std;

int n,m,go[110];
bool vis[110];

int main(){
    ios::sync_with_stdio(0); cin.tie(0);
    cin>>n>>m;
    FOR(i,1,n+m){
        int a,b; cin>>a>>b;
        go[a]=b;
    }
    queue<pii> Q;
    Q.push({1,0}); vis[1]=1;
    while(Q.size()){
        pii c=Q.front(); Q.pop();
        if(c.X==100){ cout<<c.Y; return 0; }
        FOR(k,1,6){
            int nx=c.X+k;
            if(nx>100||vis[nx]) continue;
            vis[nx]=1;
            if(go[nx]&&!vis[go[nx]]){
                vis[go[nx]]=1;
                Q.push({go[nx],c.Y+1});
            }
            Q.push({nx,c.Y+1});
        }
    }
}
