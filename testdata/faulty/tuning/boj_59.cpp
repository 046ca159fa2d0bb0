#include <stdio.h>
#include <queue>
using namespace std;

struct Cell {
    int warp = 0;
    int dist = 0;
    bool seen = false;
} cell[101];

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n + m; ++i) {
        int a, b;
        scanf("%d %d", &a, &b);
        cell[a].warp = b;
    }
    queue<int> q;
    q.push(1);
    cell[1].seen = true;
    while (q.size()) {
        int x = q.front(); q.pop();
        for (int y = x + 1; y <= x + 6 && y <= 100; ++y) {
            int z = cell[y].warp ? cell[y].warp : y;
            cell[z].dist = cell[x].dist + 1;
            if (!cell[z].seen) {
                cell[z].seen = true;
                q.push(z);
            }
        }
    }
    printf("%d", cell[100].dist);
}
