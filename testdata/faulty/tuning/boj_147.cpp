#include <iostream>
#include <map>
#include <queue>
#define pii pair<int,int>
using namespace std;

map<int,int> mp;
bool vis[101];

int bfs(){
    queue<pii> q;
    q.push({1,0});
    vis[1]=1;
    while(q.size()){
        int x=q.front().first, c=q.front().second;
        q.pop();
        if(x==100) return c;
        for(int y=x+1;y<=x+6&&y<=100;y++){
            if(mp.count(y) && !vis[mp[y]]){
                vis[mp[y]]=1;
                q.push({mp[y],c+1});
            }
            else if(!vis[y]){
                vis[y]=1;
                q.push({y,c+1});
            }
        }
    }
    return 0;
}

int main(){
    int n,m; cin>>n>>m;
    for(int i=0;i<n+m;i++){
        int a,b; cin>>a>>b;
        mp[a]=b;
    }
    cout<<bfs();
}
