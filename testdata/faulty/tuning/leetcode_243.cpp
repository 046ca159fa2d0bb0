#include <bits/stdc++.h>
using namespace std;
#define sz(x) (int)(x).size()
#define rep(i,n) for(int i=0;i<(n);i++)
typedef unsigned char u8;

class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& b) {
        int n=sz(b),T=n*n,h=0,t=0;
        u8 jp[408]={};
        short q[408],d[408];
        memset(d,-1,sizeof d);
        rep(i,n) rep(j,n){
            int v=b[n-1-i][i&1?n-1-j:j];
            if(~v) jp[i*n+j+1]=v;
        }
        d[q[t++]=1]=0;
        while(h<t){
            int u=q[h++];
            rep(k,6){
                int v=u+k+1;
                if(v>T) break;
                if(jp[v]) v=jp[v];
                if(d[v]<0) d[q[t++]=v]=d[u]+1;
            }
        }
        return d[T];
    }
};
