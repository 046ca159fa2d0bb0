#include <bits/stdc++.h>
#define F first
#define S second
#define pb push_back
#define FOR(i,n) for(int i=0;i<(n);i++)
using namespace std;
using B=bitset<100>;
vector<pair<int,int>> e;

B step(B c){
    B r;
    FOR(k,6) r|=c<<(k+1);
    B t=r;
    for(auto p:e) t[p.F]=0;
    for(auto p:e) if(r[p.F]) t[p.S]=1;
    return t;
}

signed main(){
    int n,m;
    scanf("%d%d",&n,&m);
    FOR(i,n+m){
        int a,b;
        scanf("%d%d",&a,&b);
        e.pb({a,b});
    }
    B c;
    c[0]=1;
    int ans=1;
    for(;c.any()&&!c[99];ans++) c=step(c);
    printf("%d\n",ans);
}
