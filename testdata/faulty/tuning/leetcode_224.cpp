#define rep(i,a,b) for(int i=(a);i<(b);++i)
#define chmin(a,b) a=min(a,b)
const int oo=0x3f3f3f3f;
int g[405][405];
class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& b) {
        int n=b.size(),m=n*n;
        memset(g,0x3f,sizeof g);
        rep(u,0,m){
            g[u][u]=0;
            rep(v,u+1,min(m,u+7)){
                int x=v/n,y=v%n;
                if(x&1) y=n-1-y;
                int t=b[n-1-x][y];
                if(~t) chmin(g[u][t],1);
                else chmin(g[u][v],1);
            }
        }
        rep(i,0,m) rep(j,0,m) rep(k,0,m)
            chmin(g[i][j],g[i][k]+g[k][j]);
        return g[0][m-1]<oo?g[0][m-1]:-1;
    }
};
