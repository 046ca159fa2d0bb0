#include <bits/stdc++.h>
#define rep(i,a,b) for(int i=(a);i<=(b);++i)
#define fastio ios::sync_with_stdio(0),cin.tie(0)
using namespace std;
typedef long long ll;
const int INF=0x3f3f3f3f;

int n,m,w[105][105],to[105];

int main(){
    fastio;
    cin>>n>>m;
    memset(w,0x3f,sizeof w);
    rep(i,1,n+m){
        int a,b;cin>>a>>b;
        to[a]=b;
    }
    rep(i,1,100){
        w[i][i]=0;
        if(to[i]) w[i][to[i]]=0;
        else rep(j,i+1,min(100,i+6)) w[i][j]=1;
    }
    rep(i,1,100) rep(j,1,100) rep(k,1,100)
        w[i][j]=min(w[i][j],w[i][k]+w[k][j]);
    cout<<w[1][100]<<'\n';
}
