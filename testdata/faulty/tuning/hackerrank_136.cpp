#include <bits/stdc++.h>
using namespace std;
#define rep(i,n) for(int i=0;i<(n);i++)
#define mp make_pair
#define ff first
#define ss second
typedef long long ll;
typedef pair<ll,ll> pll;

int main()
{
    int tc; cin>>tc;
    while(tc--)
    {
        ll a[100], n, x, y;
        bool vis[100]={};
        rep(i,100) a[i]=i;
        rep(z,2)
        {
            cin>>n;
            rep(i,n){ cin>>x>>y; a[x-1]=y-1; }
        }
        queue<pll> q;
        q.push(mp(0,0));
        vis[0]=1;
        while(!q.empty())
        {
            pll p=q.front(); q.pop();
            if(p.ff==99)
            {
                cout<<p.ss<<"\n";
                break;
            }
            for(int d=6;d>0;d--)
            {
                if(p.ff+d>99) continue;
                ll w=a[p.ff+d];
                if(vis[w]) break;
                vis[w]=1;
                q.push(mp(w,p.ss+1));
            }
        }
    }
}
