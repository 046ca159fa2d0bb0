#include <iostream>
#include <queue>
#include <map>
#include <vector>
#define endl "\n"
#define MAX 101
using namespace std;
typedef pair<int, int> pii;
typedef long long ll;

map<int, int> Ladder, Snake;
bool Visit[MAX];
int N, M, Answer;

void Input() {
    cin >> N >> M;
    for (int i = 0; i < N; ++i) { int a, b; cin >> a >> b; Ladder[a] = b; }
    for (int i = 0; i < M; ++i) { int a, b; cin >> a >> b; Snake[a] = b; }
}

void Solve() {
    // queue<pii> PQ;
    priority_queue<pii> PQ;
    PQ.push({ 0, 1 });
    Visit[1] = true;

    while (PQ.empty() == 0) {
        int Cost = PQ.top().first;
        int Pos = PQ.top().second;
        PQ.pop();

        if (Pos == 100) { Answer = Cost; return; }

        for (int i = 1; i <= 6; ++i) {
            int nPos = Pos + i;
            if (nPos >= MAX) continue;
            if (Ladder.find(nPos) != Ladder.end()) nPos = Ladder[nPos];
            else if (Snake.find(nPos) != Snake.end()) nPos = Snake[nPos];
            if (Visit[nPos] == true) continue;
            Visit[nPos] = true;
            PQ.push({ Cost + 1, nPos });
        }
    }
}

int main(void) {
    Input();
    Solve();
    cout << Answer << endl;
    return 0;
}
