#include <bits/stdc++.h>
using namespace std;
#define rep(i,a,b) for(int i=(a);i<=(b);i++)
typedef bitset<101> B;
B P[7][101];
int to[101];

B mul(const B& v, int k){
    B r;
    rep(i,1,100) if(v[i]) r|=P[k][i];
    return r;
}

int main(){
    int n,m; scanf("%d %d",&n,&m);
    iota(to,to+101,0);
    rep(i,1,n+m){ int a,b; scanf("%d %d",&a,&b); to[a]=b; }
    rep(i,1,100) rep(d,1,6) if(i+d<=100) P[0][i][to[i+d]]=1;
    rep(k,1,6) rep(i,1,100) P[k][i]=mul(P[k-1][i],k-1);
    B v; v[1]=1;
    int ans=0;
    for(int k=6;k>=0;k--){
        B w=mul(v,k);
        if(!w[100]) v=w, ans+=1<<k;
    }
    printf("%d\n",ans+1);
}
