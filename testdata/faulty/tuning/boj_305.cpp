#include <bits/stdc++.h>
#define rep(i,a,b) for(int i=(a);i<=(b);++i)
using namespace std;
const int INF=0x3f3f3f3f;
int d[105][105],to[105];
int main(){
    cin.tie(0)->sync_with_stdio(0);
    int n,m; cin>>n>>m;
    iota(to,to+105,0);
    rep(i,1,n+m){int a,b; cin>>a>>b; to[a]=b;}
    memset(d,0x3f,sizeof d);
    rep(i,1,100){
        d[i][i]=0;
        rep(j,i+1,min(100,i+6)) d[i][to[j]]=d[to[j]][i]=1;
    }
    // floyd, V=100
    rep(k,1,100) rep(i,1,100) rep(j,1,100)
        d[i][j]=min(d[i][j],d[i][k]+d[k][j]);
    cout<<d[1][100]<<'\n';
}
