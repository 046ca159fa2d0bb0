#include <bits/stdc++.h>
using namespace std;
#define rep(i,a,b) for(int i=a;i<b;i++)
#define pb push_back
typedef long long ll;

struct Edge{
    int u,v,w;
    Edge(int a,int b,int c=1):u(a),v(b),w(c){}
};

int main() {
    int t; cin>>t;
    while(t--){
        vector<Edge> E;
        set<int> special;
        int n,m,a,b;
        cin>>n;
        rep(i,0,n){
            cin>>a>>b;
            special.insert(a);
            E.pb(Edge(a,b));
        }
        cin>>m;
        rep(i,0,m){
            cin>>a>>b;
            special.insert(a);
            E.pb(Edge(a,b));
        }
        rep(i,1,100){
            if(special.count(i)) continue;
            rep(k,1,7) if(i+k<=100) E.pb(Edge(i,i+k));
        }
        //vector<int> d(101,INT_MAX);
        vector<int> d(101,100000);
        d[1]=0;
        rep(it,0,100){
            int flag=0;
            for(auto &e:E){
                if(d[e.u]+e.w<d[e.v]){
                    d[e.v]=d[e.u]+e.w;
                    flag=1;
                }
            }
            if(!flag) break;
        }
        if(d[100]==INT_MAX) cout<<-1<<endl;
        else cout<<d[100]<<endl;
    }
    return 0;
}
