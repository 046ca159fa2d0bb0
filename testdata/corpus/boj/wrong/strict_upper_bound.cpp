// bug: nx < 100 keeps square 100 out of the queue, so nothing is printed.
// true: no-output never-enters-100 slip:31
#include <iostream>
#include <map>
#include <queue>
using namespace std;

map<int, int> item;
bool chk[101];

int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 0; i < n + m; i++) {
        int x, y;
        cin >> x >> y;
        item[x] = y;
    }
    queue<pair<int, int>> q;
    q.push(make_pair(1, 0));
    while (!q.empty()) {
        pair<int, int> p = q.front();
        q.pop();
        if (p.first == 100) {
            cout << p.second << endl;
            break;
        }
        for (int i = 1; i <= 6; i++) {
            int nx = p.first + i;
            if (item.count(nx)) nx = item[nx];
            if (nx < 100 && !chk[nx]) {
                chk[nx] = true;
                q.push(make_pair(nx, p.second + 1));
            }
        }
    }
    return 0;
}
