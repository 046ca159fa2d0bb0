#include <cstdio>
#include <queue>
#include <map>
using namespace std;

map<int, int> sadari, baem;
bool chk[101];

int main() {
    int N, M, a, b;
    scanf("%d %d", &N, &M);
    for (int i = 0; i < N; i++) {
        scanf("%d %d", &a, &b);
        sadari[a] = b;
    }
    for (int i = 0; i < N; i++) {
        scanf("%d %d", &a, &b);
        baem[a] = b;
    }

    queue<pair<int, int> > q;
    q.push(make_pair(1, 0));
    chk[1] = true;
    while (!q.empty()) {
        int x = q.front().first;
        int c = q.front().second;
        q.pop();
        if (x == 99) {
            printf("%d", c);
            break;
        }
        for (int i = 1; i <= 6; i++) {
            int nx = x + i;
            if (nx >= 100) continue;
            if (sadari.count(nx)) nx = sadari[nx];
            else if (baem.count(nx)) nx = baem[nx];
            if (chk[nx]) continue;
            chk[nx] = true;
            q.push(make_pair(nx, c + 1));
        }
    }
}
