class Solution {
public:
    int n;
    int arr[405];
    int memo[405][405];

    // can we finish from cell with k throws remaining
    bool can(int cell, int k)
    {
        if(cell==n*n) return true;
        if(k==0) return false;
        if(memo[cell][k]!=-1) return memo[cell][k];
        bool ok=false;
        for(int i=cell+1;i<=cell+6 and i<=n*n and !ok;i++)
        {
            if(arr[i]>0) ok=can(arr[i],k-1);
            else ok=can(i,k-1);
        }
        return memo[cell][k]=ok;
    }

    int snakesAndLadders(vector<vector<int>>& board) {
        n=board.size();
        memset(memo,-1,sizeof(memo));
        int id=1;
        for(int i=n-1;i>=0;i--)
        {
            for(int j=0;j<n;j++)
            {
                arr[id++]=board[i][j];
            }
        }
        int lo=1,hi=2*n,ans=-1;
        while(lo<=hi)
        {
            int mid=(lo+hi)/2;
            if(can(1,mid))
            {
                ans=mid;
                hi=mid-1;
            }
            else lo=mid+1;
        }
        return ans;
    }
};
