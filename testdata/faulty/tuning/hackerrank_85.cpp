#include <cstdio>
#include <vector>
#include <list>
#include <iostream>
using namespace std;

enum { WHITE, GREY, BLACK };
struct cell {
    int color, d, parent;
    int dest;
};
cell B[101];

void bfs(int s)
{
    list<int> Q;
    B[s].color = GREY; B[s].d = 0;
    Q.push_back(s);
    while (Q.size() > 0) {
        int u = Q.front();
        Q.pop_front();
        if (B[u].dest) {
            int v = B[u].dest;
            if (B[v].color == WHITE) {
                B[v].color = GREY;
                B[v].d = B[u].d;
                B[v].parent = u;
                Q.push_back(v);
            }
        }
        else for (int v = u + 1; v <= u + 6 && v <= 100; v++) {
            if (B[v].color == WHITE) {
                B[v].color = GREY;
                B[v].d = B[u].d + 1;
                B[v].parent = u;
                Q.push_back(v);
            }
        }
        B[u].color = BLACK;
    }
}

int main() {
    int T, k, a, b;
    cin >> T;
    for (int z = 0; z < T; z++) {
        for (int i = 0; i <= 100; i++) {
            B[i].color = WHITE; B[i].d = -1; B[i].parent = 0; B[i].dest = 0;
        }
        cin >> k;
        while (k--) { cin >> a >> b; B[a].dest = b; }
        cin >> k;
        while (k--) { cin >> a >> b; B[a].dest = b; }
        bfs(1);
        //for (int x = 100; x; x = B[x].parent) printf("%d <- ", x);
        printf("%d\n", B[100].d);
    }
    return 0;
}
