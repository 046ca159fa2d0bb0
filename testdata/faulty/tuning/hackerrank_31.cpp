#include <cstdio>
#include <vector>
using namespace std;
#define rep(i,a,b) for(int i=a;i<=b;i++)

int main(){
    int T; scanf("%d",&T);
    rep(cs,1,T){
        int e[101]={0};
        rep(z,0,1){
            int k; scanf("%d",&k);
            rep(i,1,k){ int x,y; scanf("%d%d",&x,&y); e[x]=y; }
        }
        vector<int> adj[101];
        rep(u,1,99) rep(d,1,6){
            if(u+d>100) break;
            if(e[u+d]){
                adj[u].push_back(e[u+d]);
                break;
            }
            adj[u].push_back(u+d);
        }
        vector<int> lvl(101,-1), order(1,1);
        lvl[1]=0;
        for(size_t h=0;h<order.size();h++){
            int u=order[h];
            for(int v:adj[u]) if(lvl[v]<0){
                lvl[v]=lvl[u]+1;
                order.push_back(v);
            }
        }
        printf("%d\n",lvl[100]);
    }
}
