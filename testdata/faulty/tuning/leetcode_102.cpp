class Solution
{
    int g[401][401];
public:
    int snakesAndLadders(vector<vector<int>>& b)
    {
        int n=b.size();
        int m=n*n;
        memset(g,0x3f,sizeof(g));
        for(int i=1;i<=m;i++)
        {
            g[i][i]=0;
            for(int j=i+1;j<=i+6 && j<=m;j++)
            {
                int x=(j-1)/n, y=(j-1)%n;
                if(x&1) y=n-1-y;
                int t=b[n-1-x][y];
                if(t<0) t=j;
                g[i][t]=min(g[i][t],1);
            }
        }
        //floyd warshall, 400^3 should pass
        for(int i=1;i<=m;i++)
            for(int j=1;j<=m;j++)
                for(int k=1;k<=m;k++)
                    g[i][j]=min(g[i][j],g[i][k]+g[k][j]);

        if(g[1][m]>m) return -1;
        return g[1][m];
    }
};
