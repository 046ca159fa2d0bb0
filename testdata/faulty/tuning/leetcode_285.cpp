#define rep(i,a,b) for(int i=(a);i<(b);++i)
const int INF=0x3f3f3f3f;
int d[405][405];

class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& b) {
        int n=b.size(),N=n*n;
        memset(d,0x3f,sizeof d);
        rep(u,0,N){
            d[u][u]=0;
            rep(v,u+1,min(N,u+7)){
                int x=b[n-1-v/n][(v/n&1)?n-1-v%n:v%n];
                int w=~x?x-1:v;
                d[u][w]=min(d[u][w],1);
            }
        }
        rep(i,0,N)
            rep(j,0,N)
                rep(k,0,N)
                    d[i][j]=min(d[i][j],d[i][k]+d[k][j]);
        return d[0][N-1]>=INF?-1:d[0][N-1];
    }
};
