#include <bits/stdc++.h>
#define X first
#define Y second
using namespace std;

int up[120], down_to[120];
bool vis[120];

int main(){
    int n,m;
    cin>>n>>m;
    for(int i=0;i<n;i++){
        int a,b; cin>>a>>b;
        up[a]=b;
    }
    for(int i=0;i<n;i++){
        int a=0,b=0; cin>>a>>b;
        down_to[a]=b;
    }
    queue<pair<int,int>> Q;
    Q.push({0,0});
    while(!Q.empty()){
        auto cur=Q.front(); Q.pop();
        if(cur.X==100){
            cout<<cur.Y;
            return 0;
        }
        for(int dir=1;dir<=6;dir++){
            int nx=cur.X+dir;
            if(nx>100) continue;
            if(up[nx]) nx=up[nx];
            if(down_to[nx]) nx=down_to[nx];
            if(vis[nx]) continue;
            vis[nx]=1;
            Q.push({nx,cur.Y+1});
        }
    }
}
