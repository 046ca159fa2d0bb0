#include <bits/stdc++.h>
using namespace std;
#define pb push_back
#define F first
#define S second
#define FOR(i,n) for(int i=0;i<(n);i++)
#define dbg(x) cerr<<#x<<" = "<<x<<endl
typedef bitset<101> B;

int main(){
    int T; scanf("%d",&T);
    while(T--){
        vector<pair<int,int> > e;
        FOR(z,2){
            int k; scanf("%d",&k);
            FOR(i,k){
                int a,b; scanf("%d %d",&a,&b);
                e.pb({a,b});
            }
        }
        B cur; cur[1]=1;
        int r=0;
        while(cur.any() && !cur[100]){
            B nx;
            FOR(d,6) nx|=cur<<(d+1);
            for(auto &p:e) if(nx[p.F]){
                nx[p.F]=0;
                nx[p.S]=1;
            }
            cur=nx;
            r++;
            //dbg(cur);
        }
        printf("%d\n",cur[100]?r:-1);
    }
}
