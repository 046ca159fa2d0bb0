class Solution {
public:
    typedef pair<int,int> pii;

    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size();
        int V = n*n;
        vector<vector<pii>> adj(V+1);

        int id = 1;
        bool ltr = true;
        for(int i=n-1;i>=0;i--){
            for(int k=0;k<n;k++){
                int j = ltr ? k : n-1-k;
                if(board[i][j] != -1){
                    adj[id].push_back({board[i][j], 0});
                }
                else{
                    for(int d=1;d<=6 && id+d<=V;d++)
                        adj[id].push_back({id+d, 1});
                }
                id++;
            }
            ltr = !ltr;
        }

        // dijkstra
        vector<int> dis(V+1, 1e9);
        priority_queue<pii, vector<pii>, greater<pii>> pq;
        dis[1] = 0;
        pq.push({0,1});
        while(!pq.empty()){
            auto [w, node] = pq.top();
            pq.pop();
            if(w > dis[node]) continue;
            for(auto it : adj[node]){
                if(w + it.second < dis[it.first]){
                    dis[it.first] = w + it.second;
                    pq.push({dis[it.first], it.first});
                }
            }
        }
        if(dis[V] == 1e9) return -1;
        return dis[V];
    }
};
