class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        vector<int> line;
        bool flip = false;
        for (auto it = board.rbegin(); it != board.rend(); ++it) {
            if (flip) line.insert(line.end(), it->rbegin(), it->rend());
            else line.insert(line.end(), it->begin(), it->end());
            flip = !flip;
        }

        // Dijkstra using set (same as the GFG template)
        int V = line.size();
        vector<int> dis(V + 1, 1e9);
        set<pair<int, int>> st;
        dis[0] = 0;
        st.insert({0, 0});

        while (!st.empty()) {
            auto top = *st.begin();
            st.erase(st.begin());
            int wt = top.first, node = top.second;

            for (int k = 1; k <= 6 && node + k < V; k++) {
                int adjNode = node + k;
                if (line[adjNode] != -1) adjNode = line[adjNode];
                if (wt + 1 < dis[adjNode]) {
                    st.erase({dis[adjNode], adjNode});
                    dis[adjNode] = wt + 1;
                    st.insert({dis[adjNode], adjNode});
                }
            }
        }
        return dis[V - 1] == 1e9 ? -1 : dis[V - 1];
    }
};
