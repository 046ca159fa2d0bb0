class Solution {
    typedef pair<int, int> pi;
    vector<int> flat;

    void build(vector<vector<int>>& b) {
        flat.clear();
        bool ltr = true;
        for (int i = b.size() - 1; i >= 0; --i) {
            if (ltr) flat.insert(flat.end(), b[i].begin(), b[i].end());
            else flat.insert(flat.end(), b[i].rbegin(), b[i].rend());
            ltr = !ltr;
        }
    }

    int land(int p) {
        unordered_set<int> used;
        while (p < (int)flat.size() && flat[p] != -1 && !used.count(p)) {
            used.insert(p);
            p = flat[p];
        }
        return min(p, (int)flat.size() - 1);
    }

public:
    int snakesAndLadders(vector<vector<int>>& board) {
        build(board);
        int N = flat.size();
        vector<int> d(N, 1e9);
        set<pi> st;
        d[0] = 0;
        st.insert({0, 0});
        while (st.size()) {
            pi top = *st.begin();
            st.erase(st.begin());
            int u = top.second;
            for (int s = 1; s <= 6 && u + s < N; ++s) {
                int v = land(u + s);
                if (d[u] + 1 < d[v]) {
                    st.erase({d[v], v});
                    d[v] = d[u] + 1;
                    st.insert({d[v], v});
                }
            }
        }
        return d[N - 1] == 1e9 ? -1 : d[N - 1];
    }
};
