#include <bits/stdc++.h>
using namespace std;
#define rep(i,a,b) for(int i=a;i<=b;i++)
const int INF = 1e8;
int d[101][101];

int main(){
    int n,m; cin>>n>>m;
    rep(i,1,100) rep(j,1,100){
        if(i==j) d[i][j]=0;
        else if(i<j && j-i<=6) d[i][j]=1;
        else d[i][j]=INF;
    }
    rep(i,1,n){
        int x,y; cin>>x>>y;
        d[x][y]=0;
    }
    rep(i,1,m){
        int u,v; cin>>u>>v;
        rep(j,1,100) d[u][j]=INF;
        d[u][v]=1;
    }
    rep(k,1,100) rep(i,1,100) rep(j,1,100)
        d[i][j]=min(d[i][j],d[i][k]+d[k][j]);
    cout<<d[1][100];
}
