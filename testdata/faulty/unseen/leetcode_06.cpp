#define rep(i,a,b) for(int i=(a);i<(b);++i)
const int INF=0x3f3f3f3f;
int g[405][405];
class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& b) {
        int n=b.size(),N=n*n;
        auto go=[&](int x){
            int r=x/n,c=x%n;
            if(r&1) c=n-1-c;
            int v=b[n-1-r][c];
            return v<0?x:v-1;
        };
        memset(g,0x3f,sizeof g);
        rep(i,0,N){
            rep(j,i+1,min(N,i+7)) g[i][go(j)]=1;
            g[i][i]=0;
        }
        rep(i,0,N)
            rep(j,0,N)
                rep(k,0,N)
                    g[i][j]=min(g[i][j],g[i][k]+g[k][j]);
        return g[0][N-1]>=INF?-1:g[0][N-1];
    }
};
