#include <bits/stdc++.h>
using namespace std;
#define rep(i,a,b) for(int i=(a);i<=(b);i++)
typedef long long ll;
const int INF = 1e9;
int d[105][105], go[105];

int main(){
    ios::sync_with_stdio(0); cin.tie(0);
    int n,m; cin>>n>>m;
    rep(i,1,100) go[i]=i;
    rep(i,1,n+m){
        int a,b; cin>>a>>b;
        go[a]=b;
    }
    rep(i,1,100) rep(j,1,100) d[i][j]=(i==j?0:INF);
    rep(i,1,99) rep(k,1,6){
        if(i+k<=100 && go[i+k]!=i) d[i][go[i+k]]=1;
    }
    rep(i,1,100)
        rep(j,1,100)
            rep(k,1,100)
                d[i][j]=min(d[i][j],d[i][k]+d[k][j]);
    cout<<d[1][100]<<'\n';
}
