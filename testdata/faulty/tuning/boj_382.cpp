#include <cstdio>
#include <bitset>
using namespace std;
int n,m,u[33],v[33],ans;
bitset<101> b,t;
int main(){
    scanf("%d%d",&n,&m);
    n+=m;
    for(int i=0;i<n;i++)scanf("%d%d",u+i,v+i);
    b[1]=1;
    while(!b[100]&&b.any()){
        t.reset();
        for(int d=1;d<7;d++)t|=b<<d;
        for(int i=0;i<n;i++){
            t[v[i]]=t[u[i]];
            t[u[i]]=0;
        }
        b=t;
        ans++;
        //puts(b.to_string().c_str());
    }
    printf("%d",ans);
}
