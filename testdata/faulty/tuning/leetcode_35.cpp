class Solution {
    int n;
    pair<int,int> locate(int s){
        int quot=(s-1)/n, rem=(s-1)%n;
        return {n-1-quot, quot%2==0 ? rem : n-1-rem};
    }
public:
    int snakesAndLadders(vector<vector<int>>& b) {
        n=b.size();
        vector<vector<bool>> vis(n,vector<bool>(n,false));
        queue<int> q;
        q.push(1);
        int ans=0;
        while(q.size()){
            int sz=q.size();
            while(sz--){
                int x=q.front();
                q.pop();
                if(x==n*n) return ans;
                for(int k=1;k<=6;k++){
                    if(x+k>n*n) break;
                    auto [r,c]=locate(x+k);
                    if(b[r][c]!=-1){
                        q.push(b[r][c]); //snake or ladder
                    }
                    else if(!vis[r][c]){
                        vis[r][c]=true;
                        q.push(x+k);
                    }
                }
            }
            ans++;
        }
        return -1;
    }
};
