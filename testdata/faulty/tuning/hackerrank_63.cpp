#include <iostream>
using namespace std;

class Square {
  public:
    int number;
    int rolls;
    Square *link;

    Square() : number(0), rolls(-1), link(NULL) {}
};

class Board {
    Square squares[101];

  public:
    Board() {
        for (int i = 1; i <= 100; ++i)
            squares[i].number = i;
    }

    void connect(int a, int b) { squares[a].link = &squares[b]; }

    void explore(Square *s) {
        for (int pips = 6; pips >= 1; --pips) {
            if (s->number + pips > 100)
                continue;
            Square *n = &squares[s->number + pips];
            if (n->link != NULL)
                n = n->link;

            if (n->rolls == -1) {
                n->rolls = s->rolls + 1;
                explore(n);
            } else if (s->rolls + 1 < n->rolls) {
                n->rolls = s->rolls + 1;
            }
        }
    }

    int play() {
        squares[1].rolls = 0;
        explore(&squares[1]);
        return squares[100].rolls;
    }
};

int main() {
    int games;
    cin >> games;
    for (int g = 0; g < games; ++g) {
        Board board;
        int ladders, snakes, a, b;
        cin >> ladders;
        for (int i = 0; i < ladders; ++i) {
            cin >> a >> b;
            board.connect(a, b);
        }
        cin >> snakes;
        for (int i = 0; i < snakes; ++i) {
            cin >> a >> b;
            board.connect(a, b);
        }
        cout << board.play() << endl;
    }
    return 0;
}
