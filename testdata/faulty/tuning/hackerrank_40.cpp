#include <iostream>
#include <vector>
using namespace std;

class Board {
    vector<int> target, rolls;
public:
    Board() : target(101), rolls(101, 777) {
        for (int i = 0; i <= 100; i++) target[i] = i;
    }
    void readGroup() {
        int k, a, b;
        cin >> k;
        while (k--) { cin >> a >> b; target[a] = b; }
    }
    int quickest() {
        rolls[1] = 0;
        bool stable = true;
        do {
            for (int s = 1; s < 100; s++) {
                for (int d = 1; d <= 6 && s + d <= 100; d++) {
                    int e = target[s + d];
                    if (rolls[s] + 1 < rolls[e]) {
                        rolls[e] = rolls[s] + 1;
                        stable = false;
                    }
                }
            }
        } while (!stable);
        return rolls[100] == 777 ? -1 : rolls[100];
    }
};

int main() {
    int T;
    cin >> T;
    while (T--) {
        Board b;
        b.readGroup();
        b.readGroup();
        cout << b.quickest() << "\n";
    }
}
