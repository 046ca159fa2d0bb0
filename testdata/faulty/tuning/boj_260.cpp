#include <iostream>
using namespace std;

int game[101];
bool used[101];
int answer = 100;

void roll(int here, int times) {
    if (times >= answer) return;
    if (here == 100) {
        answer = times;
        return;
    }
    for (int eye = 6; eye > 0; eye--) {
        int there = here + eye;
        if (there > 100) continue;
        if (game[there] > 0) there = game[there];
        if (used[there] == false) {
            used[there] = true;
            roll(there, times + 1);
            used[there] = false;
        }
    }
}

int main() {
    int ladder, snake;
    cin >> ladder >> snake;
    while (ladder--) {
        int x, y;
        cin >> x >> y;
        game[x] = y;
    }
    while (snake--) {
        int u, v;
        cin >> u >> v;
        game[u] = v;
    }
    used[1] = true;
    roll(1, 0);
    cout << answer;
}
