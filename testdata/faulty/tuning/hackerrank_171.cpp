#include <cmath>
#include <cstdio>
#include <cstring>
#include <iostream>
#include <algorithm>
using namespace std;
#define FOR(i,a,b) for(int i=a;i<=b;i++)
#define si(x) scanf("%d",&x)
#define INF 100000

int g[110][110], dis[110], done[110];

int dijk(){
    FOR(i,0,100) dis[i]=INF, done[i]=0;
    dis[1]=0;
    while(true){
        int u=0;
        FOR(i,1,100) if(!done[i] && dis[i]<dis[u]) u=i;
        if(u==0) break;
        done[u]=1;
        FOR(v,1,100) if(g[u][v]) dis[v]=min(dis[v],dis[u]+1);
    }
    return dis[100]==INF?-1:dis[100];
}

int main() {
    int t; si(t);
    while(t--){
        memset(g,0,sizeof g);
        FOR(i,1,99) FOR(j,1,6) g[i][i+j]=1;
        int n,m,a,b;
        si(n);
        FOR(k,1,n){
            si(a); si(b);
            FOR(i,max(1,a-5),a-1){
                g[i][a]=0;
                g[i][b]=1;
            }
        }
        si(m);
        FOR(k,1,m){
            si(a); si(b);
            FOR(i,max(1,a-6),a-1){
                g[a][i]=0;
                g[i][b]=1;
            }
        }
        printf("%d\n",dijk());
    }
    return 0;
}
