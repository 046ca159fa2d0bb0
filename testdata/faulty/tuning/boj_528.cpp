#include<iostream>
#include<queue>
#include<utility>
#include<stdlib.h>
using namespace std;
int board[101]; // 0 normal, -1 snake, else ladder top
int vis[101];
int n,m;
void printBoard(){
    for(int i=1;i<=100;i++){
        cout<<vis[i]<<" ";
        if(i%10==0) cout<<endl;
    }
}
int main(){
    cin>>n>>m;
    for(int i=0;i<n;i++){
        int x,y;cin>>x>>y;
        board[x]=y;
    }
    for(int i=0;i<m;i++){
        int u,v;cin>>u>>v;
        board[u]=-1;
    }
    queue<int> Q;
    Q.push(1);
    vis[1]=1;
    while(!Q.empty()){
        int cur=Q.front();Q.pop();
        for(int nxt:{cur+1,cur+2,cur+3,cur+4,cur+5,cur+6}){
            if(nxt>100||board[nxt]==-1) continue;
            if(board[nxt]>0) nxt=board[nxt];
            if(vis[nxt]) continue;
            vis[nxt]=vis[cur]+1;
            Q.push(nxt);
        }
    }
    //printBoard();
    cout<<vis[100]-1;
}
