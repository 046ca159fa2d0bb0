#include <bits/stdc++.h>
using namespace std;

int mv[107], dis[107];

void solve(){
    int n,a,b;
    for(int z=0;z<2;z++){
        scanf("%d",&n);
        while(n--){
            scanf("%d %d",&a,&b);
            mv[a]=b;
        }
    }
    memset(dis,-1,sizeof(dis));
    queue<int> q;
    q.push(1); dis[1]=0;
    while(q.size()){
        int u=q.front(); q.pop();
        for(int v=u+1;v<=u+6&&v<=100;v++){
            int w=mv[v]?mv[v]:v;
            if(dis[w]<0){
                dis[w]=dis[u]+1;
                q.push(w);
            }
        }
    }
    printf("%d\n",dis[100]);
}

int main(){
    //freopen("in.txt","r",stdin);
    int t; scanf("%d",&t);
    while(t--) solve();
}
