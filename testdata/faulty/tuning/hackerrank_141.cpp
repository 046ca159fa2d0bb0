#include <bits/stdc++.h>
using namespace std;
#define FOR(i,a,b) for(int i=a;i<=b;++i)
const int INF=1e9;
int f[107],g[107];

void solve(){
    FOR(i,1,100) g[i]=i;
    FOR(z,0,1){
        int k;cin>>k;
        FOR(i,1,k){int x,y;cin>>x>>y;g[x]=y;}
    }
    memset(f,INF,sizeof f);
    f[100]=0;
    FOR(r,1,100) FOR(i,1,99) FOR(j,i+1,min(100,i+6))
        f[i]=min(f[i],f[g[j]]+1);
    cout<<(f[1]>=INF?-1:f[1])<<'\n';
}

int main(){
    int T;cin>>T;
    FOR(tc,1,T){
        cout<<"Case #"<<tc<<": ";
        solve();
    }
}
