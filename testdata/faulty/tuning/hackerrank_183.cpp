#include <iostream>
#include <map>
using namespace std;

map<int,int> sl;
int seen[101];
int result;

void play(int square, int moves) {
    if (square > 100) return;
    if (square == 100) {
        result = min(result, moves);
        return;
    }
    if (sl.count(square)) square = sl[square];
    if (seen[square] <= moves) return;   // been here faster
    seen[square] = moves;
    for (int r = 6; r > 0; r--)
        play(square + r, moves + 1);
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        sl.clear();
        result = 1000;
        for (int i = 0; i <= 100; i++) seen[i] = 1000;
        for (int part = 0; part < 2; part++) {
            int k, a, b;
            cin >> k;
            while (k--) {
                cin >> a >> b;
                sl[a] = b;
            }
        }
        play(1, 0);
        cout << result << "\n";
    }
}
