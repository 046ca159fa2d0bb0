#include <bits/stdc++.h>
using namespace std;
#define rep(i,a,b) for(int i=(a);i<=(b);++i)
#define chmin(a,b) a=min(a,b)
#define fastio ios::sync_with_stdio(0);cin.tie(0)
typedef long long ll;
const int INF=0x3f3f3f3f;
int n,m,to[107],d[107][107];

int main(){
    fastio;
    cin>>n>>m;
    iota(to,to+107,0);
    rep(i,1,n+m){
        int x,y;cin>>x>>y;
        to[x]=y;
    }
    memset(d,0x3f,sizeof d);
    rep(i,1,100) d[i][i]=0;
    rep(i,1,99) rep(j,i+1,min(100,i+6)) chmin(d[i][to[j]],1);
    rep(i,1,100) rep(j,1,100) rep(k,1,100)
        chmin(d[i][j],d[i][k]+d[k][j]);
    cout<<d[1][100]<<'\n';
}
