#include <bits/stdc++.h>
using namespace std;
#define FOR(i,a,b) for(int i=(a);i<=(b);++i)
#define sd(x) scanf("%d",&x)
typedef long long ll;
const int OO = 1e6, MOD = 1e9+7;
int g[110][110], to[110];

int main(){
    int T; sd(T);
    while(T--){
        FOR(i,1,100) to[i]=i;
        FOR(z,0,1){
            int k; sd(k);
            while(k--){ int a,b; sd(a); sd(b); to[a]=b; }
        }
        FOR(i,1,100) FOR(j,1,100) g[i][j]=(i==j?0:OO);
        FOR(i,1,99) FOR(d,1,6) if(i+d<=100)
            g[i][to[i+d]]=min(g[i][to[i+d]],1);
        FOR(i,1,100)
            FOR(j,1,100)
                FOR(k,1,100)
                    g[i][j]=min(g[i][j],g[i][k]+g[k][j]);
        printf("%d\n",g[1][100]>=OO?-1:g[1][100]);
    }
}
