#include <bits/stdc++.h>
using namespace std;
typedef long long ll;

struct Node {
    int pos, cost;
    bool operator<(const Node& o) const {
        if (cost == o.cost) return pos < o.pos;
        return cost < o.cost;
    }
};
map<int,int> mp;
bool done[110];
int dist[110];

int main(){
    ios::sync_with_stdio(0); cin.tie(0);
    int n,m; cin>>n>>m;
    n+=m;
    while(n--){ int a,b; cin>>a>>b; mp[a]=b; }
    fill(dist,dist+110,1e9);
    priority_queue<Node> pq;
    pq.push({1,0}); dist[1]=0;
    while(pq.size()){
        Node c=pq.top(); pq.pop();
        if(done[c.pos]) continue;
        done[c.pos]=1;
        for(int i=1;i<=6&&c.pos+i<=100;i++){
            int nx=c.pos+i;
            if(mp.count(nx)) nx=mp[nx];
            if(dist[nx]>c.cost+1){
                dist[nx]=c.cost+1;
                pq.push({nx,dist[nx]});
            }
        }
    }
    cout<<dist[100]<<'\n';
    return 0;
}
