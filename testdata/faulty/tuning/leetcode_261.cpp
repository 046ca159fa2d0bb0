#define pii pair<int,int>
#define pb push_back
class Solution {
public:
    vector<pii> g[405];
    int to[405];
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size(), N = n*n, id = 1;
        bool ltr = true;
        for(int i=n-1;i>=0;i--){
            for(int j=0;j<n;j++) to[id++] = board[i][ltr ? j : n-1-j];
            ltr = !ltr;
        }
        for(int u=1;u<N;u++){
            if(to[u]!=-1){
                g[u].pb({to[u],0});
                continue;
            }
            for(int k=1;k<=6 && u+k<=N;k++) g[u].pb({u+k,1});
        }
        vector<int> d(N+1,1e9);
        priority_queue<pii,vector<pii>,greater<pii>> pq;
        d[1]=0;
        pq.push({0,1});
        while(!pq.empty()){
            auto [c,u] = pq.top(); pq.pop();
            if(c>d[u]) continue;
            for(auto [v,w]:g[u]){
                if(c+w<d[v]){
                    d[v]=c+w;
                    pq.push({d[v],v});
                }
            }
        }
        return d[N]==1e9 ? -1 : d[N];
    }
};
