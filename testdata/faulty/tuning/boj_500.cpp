#include <iostream>
#include <list>
#include <vector>
using namespace std;

enum Color { WHITE, GREY, BLACK };
const int NIL = -1;

struct Vertex {
    Color color = WHITE;
    int pi = NIL;
    int jump = 0;
};

int main() {
    vector<Vertex> V(101);
    int N, M;
    cin >> N >> M;
    for (int i = 0; i < N + M; i++) {
        int a, b;
        cin >> a >> b;
        V[a].jump = b;
    }

    list<int> Q;
    V[1].color = GREY;
    Q.push_back(1);
    while (!Q.empty()) {
        int u = Q.front();
        Q.pop_front();
        V[u].color = BLACK;
        for (int k = u + 1; k <= u + 6 && k <= 100; k++) {
            int v = V[k].jump ? V[k].jump : k;
            if (V[v].color == BLACK) continue;
            V[v].pi = u;
            if (V[v].color == WHITE) {
                V[v].color = GREY;
                Q.push_back(v);
            }
        }
    }

    int answer = 0;
    for (int v = 100; V[v].pi != NIL; v = V[v].pi) answer++;
    cout << answer << endl;
    return 0;
}
