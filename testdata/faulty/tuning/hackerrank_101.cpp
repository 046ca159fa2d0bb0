#include <iostream>
#include <list>
#include <map>
#include <vector>
using namespace std;

class Game {
    map<int, int> special;
public:
    void add(int from, int to) {
        special[from - 1] = to;
    }
    int play() {
        vector<int> level(110, 0);
        vector<char> colour(110, 'w');
        list<int> Q;
        Q.push_back(0);
        colour[0] = 'g';
        while (!Q.empty()) {
            int u = Q.front();
            Q.pop_front();
            for (int v = u + 1; v <= u + 6 && v < 100; v++) {
                int w = special.count(v) ? special[v] : v;
                if (colour[w] == 'w') {
                    colour[w] = 'g';
                    level[w] = level[u] + 1;
                    Q.push_back(w);
                }
            }
            colour[u] = 'b';
        }
        return level[99];
    }
};

int main() {
    int cases;
    cin >> cases;
    while (cases--) {
        Game game;
        int ladders, snakes, s, e;
        cin >> ladders;
        while (ladders--) { cin >> s >> e; game.add(s, e); }
        cin >> snakes;
        while (snakes--) { cin >> s >> e; game.add(s, e); }
        cout << game.play() << endl;
    }
    return 0;
}
