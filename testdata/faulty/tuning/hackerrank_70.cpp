#include <cstdio>
#include <iostream>
#include <algorithm>
using namespace std;
#define rep(i,a,b) for(int i=a;i<=b;i++)
const int INF=1e6;
int d[105][105],to[105];

int main(){
    int tc; cin>>tc;
    while(tc--){
        rep(i,1,100){
            to[i]=i;
            rep(j,1,100) d[i][j]=(i==j?0:INF);
        }
        rep(z,1,2){
            int c; cin>>c;
            while(c--){ int a,b; cin>>a>>b; to[a]=b; }
        }
        rep(i,1,99) if(to[i]==i)
            rep(r,1,6) if(i+r<=100)
                d[i][to[i+r]]=min(d[i][to[i+r]],1);
        // floyd warshall, only 100 nodes
        rep(i,1,100)
            rep(j,1,100)
                rep(k,1,100)
                    d[i][j]=min(d[i][j],d[i][k]+d[k][j]);
        printf("%d\n",d[1][100]>=INF?-1:d[1][100]);
    }
}
