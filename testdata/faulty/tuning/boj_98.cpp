#include<iostream>
#include<vector>
#include<algorithm>
using namespace std;

vector<pair<int,int> > sadari, baem;
bool visited[101];
int answer=987654321;

int idong(int x){
    for(int i=0;i<sadari.size();i++)
        if(sadari[i].first==x) return sadari[i].second;
    for(int i=0;i<baem.size();i++)
        if(baem[i].first==x) return baem[i].second;
    return x;
}

void dfs(int x,int depth){
    if(x==100){
        answer=min(answer,depth);
        return;
    }
    visited[x]=true;
    for(int i=6;i>0;i--){
        if(x+i>100) continue;
        int nx=idong(x+i);
        if(!visited[nx])
            dfs(nx,depth+1);
    }
}

int main(){
    int n,m;
    cin>>n>>m;
    sadari.resize(n);
    baem.resize(m);
    for(int i=0;i<n;i++) cin>>sadari[i].first>>sadari[i].second;
    for(int i=0;i<m;i++) cin>>baem[i].first>>baem[i].second;
    dfs(1,0);
    cout<<answer<<endl;
}
