#include <cmath>
#include <cstdio>
#include <vector>
#include <set>
#include <iostream>
#include <algorithm>
using namespace std;

int main() {
    /* Enter your code here. Read input from STDIN. Print output to STDOUT */
    int tc; cin >> tc;
    while (tc--) {
        vector<int> jmp(101, 0), dis(101, -1);
        int l, s, lo, hi;
        cin >> l;
        while (l--) { cin >> lo >> hi; jmp[lo] = hi; }
        cin >> s;
        while (s--) { cin >> hi >> lo; jmp[lo] = hi; }

        set<pair<int,int> > st;
        st.insert(make_pair(0, 1));
        while (!st.empty()) {
            int w = st.begin()->first, u = st.begin()->second;
            st.erase(st.begin());
            if (dis[u] != -1) continue;
            dis[u] = w;
            if (jmp[u])
                st.insert(make_pair(w + 1, jmp[u]));
            else
                for (int v = u + 1; v <= u + 6 && v <= 100; v++)
                    st.insert(make_pair(w + 1, v));
        }
        cout << dis[100] << endl;
    }
    return 0;
}
