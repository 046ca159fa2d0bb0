#define pii pair<int,int>
#define pb push_back
class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& b) {
        int n=b.size(), T=n*n, id=0;
        vector<vector<pii>> g(T+1);
        for(int i=n-1,f=0;i>=0;i--,f^=1){
            for(int j=0;j<n;j++){
                int x=b[i][f?n-1-j:j];
                ++id;
                if(x!=-1) g[id].pb({x,0});
                else for(int k=1;k<=6&&id+k<=T;k++) g[id].pb({id+k,1});
            }
        }
        vector<int> d(T+1,1e9);
        priority_queue<pii,vector<pii>,greater<pii>> pq;
        d[1]=0; pq.push({0,1});
        while(!pq.empty()){
            auto [du,u]=pq.top(); pq.pop();
            if(du>d[u]) continue;
            for(auto [v,w]:g[u]){
                if(du+w<d[v]){
                    d[v]=du+w;
                    pq.push({d[v],v});
                }
            }
        }
        return d[T]==1e9?-1:d[T];
    }
};
