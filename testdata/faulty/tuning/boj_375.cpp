#include <iostream>
#include <map>
#include <queue>
using namespace std;

struct Player {
    int pos;
    int dice;
};
map<int, int> L, S;
int visited[200];

int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 0; i < n; i++) {
        int a, b;
        cin >> a >> b;
        L.insert({ a, b });
    }
    for (int i = 0; i < m; i++) {
        int a, b;
        cin >> a >> b;
        S.insert({ a, b });
    }

    queue<Player> q;
    q.push({ 1, 0 });
    visited[1] = 1;
    while (!q.empty()) {
        Player p = q.front();
        q.pop();
        if (p.pos == 100) {
            cout << p.dice;
            return 0;
        }
        for (int k = 1; k < 7; k++) {
            int t = p.pos + k;
            if (t > 100 || t < 1) continue;
            if (L.count(t)) { //사다리 칸
                if (visited[L[t]]) continue;
                visited[L[t]] = 1;
                q.push({ L[t], p.dice + 1 });
            }
            else if (S.count(t) && !visited[S[t]]) { //뱀 칸
                visited[S[t]] = 1;
                q.push({ S[t], p.dice + 1 });
            }
            else if (!visited[t]) { //일반 칸
                visited[t] = 1;
                q.push({ t, p.dice + 1 });
            }
        }
    }
}
