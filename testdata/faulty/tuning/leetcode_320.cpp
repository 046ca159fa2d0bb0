class Solution {
    static constexpr int BIG = 9999;

    int minDistance(vector<int>& key, vector<bool>& sptSet, int V)
    {
        int idx = -1;
        for (int v = 0; v < V; v++)
            if (!sptSet[v] && (idx == -1 || key[v] < key[idx]))
                idx = v;
        return idx;
    }

public:
    int snakesAndLadders(vector<vector<int>>& B)
    {
        int N = B.size(), V = N * N;
        vector<vector<char>> adj(V + 1, vector<char>(V + 1, 0));

        for (int v = 1; v < V; v++)
        {
            int q = v / N, r = v % N;
            int cell = B[N - 1 - q][q % 2 ? N - 1 - r : r];
            int end = cell == -1 ? v : cell;
            for (int u = max(0, v - 6); u < v; u++)
                adj[u][end] = 1;
        }

        vector<int> key(V, BIG);
        vector<bool> sptSet(V, false);
        key[0] = 0;
        for (int count = 0; count < V; count++)
        {
            int u = minDistance(key, sptSet, V);
            sptSet[u] = true;
            for (int v = 0; v < V; v++)
                if (adj[u][v] && key[u] + 1 < key[v])
                    key[v] = key[u] + 1;
        }
        return key[V - 1];
    }
};
