#include <bits/stdc++.h>

using namespace std;

int shortest(unordered_map<int,int> &lad, unordered_map<int,int> &snk) {
    vector<int> d(100, INT_MAX);
    set<pair<int,int>> st;
    d[0] = 0;
    st.insert({0, 0});
    auto relax = [&](int v, int w) {
        if (w >= d[v]) return;
        st.erase({d[v], v});
        d[v] = w;
        st.insert({w, v});
    };
    while (st.size()) {
        int u = st.begin()->second;
        st.erase(st.begin());
        for (int v = u + 1; v <= u + 6 && v < 100; v++) {
            if (lad.find(v) != lad.end()) {
                relax(lad[v], d[u] + 1);
                break;
            }
            else if (snk.find(v) != snk.end()) relax(snk[v], d[u] + 1);
            else relax(v, d[u] + 1);
        }
    }
    return d[99] == INT_MAX ? -1 : d[99];
}

int main()
{
    int q, n, a, b;
    cin >> q;
    for (int tc = 0; tc < q; tc++) {
        unordered_map<int,int> lad, snk;
        cin >> n;
        for (int i = 0; i < n; i++) {
            cin >> a >> b;
            lad[a - 1] = b - 1;
        }
        cin >> n;
        for (int i = 0; i < n; i++) {
            cin >> a >> b;
            snk[a] = b - 1;
        }
        cout << shortest(lad, snk) << "\n";
    }
    return 0;
}
