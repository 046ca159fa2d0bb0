class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int n=board.size(), V=n*n;
        vector<vector<pair<int,int>>> adj(V+1);
        int id=1; bool rev=false;
        for(int i=n-1;i>=0;i--){
            for(int j=0;j<n;j++){
                int val = rev ? board[i][n-1-j] : board[i][j];
                if(val!=-1){
                    adj[id].push_back({val,0});
                }
                else{
                    for(int k=1;k<=6 && id+k<=V;k++) adj[id].push_back({id+k,1});
                }
                id++;
            }
            rev=!rev;
        }
        // dijkstra using set
        vector<int> dis(V+1,1e9);
        set<pair<int,int>> st;
        st.insert({0,1});
        dis[1]=0;
        while(!st.empty()){
            auto it=*st.begin();
            st.erase(st.begin());
            for(auto [adjNode,wt]:adj[it.second]){
                if(it.first+wt<dis[adjNode]){
                    st.erase({dis[adjNode],adjNode});
                    dis[adjNode]=it.first+wt;
                    st.insert({dis[adjNode],adjNode});
                }
            }
        }
        return dis[V]==1e9?-1:dis[V];
    }
};
