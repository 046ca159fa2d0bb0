#include <cstring>
#include <iostream>
#include <queue>
using namespace std;

int mv[107], vis[107];
queue<pair<int, int> > Q;

int search() {
    int ans = 0;
    Q.push(make_pair(1, 0));
    vis[1] = 1;
    while (!Q.empty()) {
        pair<int, int> f = Q.front();
        Q.pop();
        if (f.first == 100) {
            ans = f.second;
            break;
        }
        for (int i = 6; i > 0; i--) {
            int s = f.first + i;
            if (mv[s]) s = mv[s];
            if (s <= 100 && !vis[s]) {
                vis[s] = 1;
                Q.push(make_pair(s, f.second + 1));
            }
        }
    }
    return ans;
}

int main() {
    int T, k, a, b;
    cin >> T;
    while (T--) {
        memset(mv, 0, sizeof(mv));
        memset(vis, 0, sizeof(vis));
        cin >> k;
        while (k--) { cin >> a >> b; mv[a] = b; }
        cin >> k;
        while (k--) { cin >> a >> b; mv[a] = b; }
        cout << search() << endl;
    }
    return 0;
}
