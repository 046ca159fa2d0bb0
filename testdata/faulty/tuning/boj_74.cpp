#include<bits/stdc++.h>
using namespace std;
#define X first
#define Y second
int n,m,mn=1e9;
int vis[200];
pair<int,int> A[20],B[20];
void go(int cur,int c){
    //cout<<cur<<' '<<c<<'\n';
    if(c>=mn)return;
    if(cur==100){mn=c;return;}
    vis[cur]=1;
    for(int i=6;i>=1;i--){
        int nx=cur+i;
        if(nx>100)continue;
        bool ok=0;
        for(int j=0;j<n;j++)if(A[j].X==nx){nx=A[j].Y;ok=1;break;}
        if(!ok)
            for(int j=0;j<m;j++)if(B[j].X==nx){nx=B[j].Y;break;}
        if(vis[nx])continue;
        go(nx,c+1);
    }
}
int main(){
    cin>>n>>m;
    for(int i=0;i<n;i++)cin>>A[i].X>>A[i].Y;
    for(int i=0;i<m;i++)cin>>B[i].X>>B[i].Y;
    go(1,0);
    cout<<mn;
}
