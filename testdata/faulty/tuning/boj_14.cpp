#include <iostream>
#include <queue>
using namespace std;

struct Player {
    int loc;
    int roll;
};

int N, M;
int Map[101];

void Input() {
    cin >> N >> M;
    for (int i = 0; i < N + M; i++) {
        int s, e;
        cin >> s >> e;
        Map[s] = e;
    }
}

void Solution() {
    queue<Player> Q;
    Q.push({ 1, 0 });
    while (Q.empty() == false) {
        Player P = Q.front();
        Q.pop();
        for (int i = 6; i > 0; i--) {
            int nloc = P.loc + i;
            if (nloc == 100) {
                cout << P.roll + 1 << "\n";
                return;
            }
            if (nloc < 100) {
                if (Map[nloc] != 0) nloc = Map[nloc];
                Q.push({ nloc, P.roll + 1 });
            }
        }
    }
}

int main() {
    Input();
    Solution();
    return 0;
}
