#include <bits/stdc++.h>
using namespace std;
typedef long long ll;
#define F first
#define S second
#define fast ios_base::sync_with_stdio(false);cin.tie(NULL);

void solve(){
    ll n,m;
    cin>>n;
    vector<pair<ll,ll>> lad(n);
    for(auto &p:lad) cin>>p.F>>p.S;
    cin>>m;
    vector<pair<ll,ll>> snk(m);
    for(auto &p:snk) cin>>p.F>>p.S;

    vector<ll> f(101,1e6);
    f[1]=0;
    for(ll it=0;it<40;it++){
        for(ll i=2;i<=100;i++){
            ll c=1e6;
            for(ll j=max(1LL,i-6);j<i;j++) c=min(c,f[j]+1);
            bool plain=true;
            for(auto p:lad) if(p.F==i){
                f[p.S]=min(f[p.S],c);
                plain=false;
            }
            for(auto p:snk) if(p.F==i){
                f[p.F]=min(f[p.F],c);
                plain=false;
            }
            if(plain) f[i]=min(f[i],c);
        }
    }
    cout<<(f[100]>=1e6?-1:f[100])<<"\n";
}

int main(){
    fast
    // freopen("in.txt","r",stdin);
    int tc;cin>>tc;
    while(tc--) solve();
}
