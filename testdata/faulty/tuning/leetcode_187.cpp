class Solution {
public:
    int& at(vector<vector<int>>& g, int num)
    {
        int n=g.size();
        int up=(num-1)/n;
        int side=(num-1)%n;
        if(up%2==0) return g[n-up-1][side];
        else return g[n-up-1][n-side-1];
    }
    int snakesAndLadders(vector<vector<int>>& board) {
        int fin=board.size()*board.size();
        queue<int>q;
        //vector<int>vis(fin+1,0);
        q.push(1);
        at(board,1)=0;
        int ans=0;
        while(!q.empty())
        {
            int k=q.size();
            ans++;
            while(k--)
            {
                int f=q.front();q.pop();
                for(int i=1;i<=6 and f+i<=fin;i++)
                {
                    int t=f+i;
                    if(at(board,t)==0) continue;
                    if(at(board,t)>0) t=at(board,t);
                    if(t==fin) return ans;
                    if(at(board,t)==0) continue;
                    at(board,t)=0;
                    q.push(t);
                }
            }
        }
        return ans;
    }
};
