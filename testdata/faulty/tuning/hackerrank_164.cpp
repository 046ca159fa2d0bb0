#include <cmath>
#include <cstdio>
#include <vector>
#include <iostream>
#include <algorithm>
using namespace std;

struct Square {
    int goesTo;
    int moves;
    Square() : goesTo(0), moves(1000) {}
};

void flood(vector<Square> &b, int at, int moves) {
    if (at > 100) return;
    if (b[at].goesTo) at = b[at].goesTo;
    if (b[at].moves <= moves) return;
    b[at].moves = moves;
    for (int face = 1; face < 6; face++)
        flood(b, at + face, moves + 1);
}

void readPairs(vector<Square> &b) {
    int k, from, to;
    cin >> k;
    while (k--) {
        cin >> from >> to;
        b[from].goesTo = to;
    }
}

int main() {
    /* Enter your code here. Read input from STDIN. Print output to STDOUT */
    int T;
    cin >> T;
    while (T--) {
        vector<Square> b(101);
        readPairs(b); // ladders
        readPairs(b); // snakes
        flood(b, 1, 0);
        //for (int i = 1; i <= 100; i++) cerr << i << ":" << b[i].moves << " ";
        cout << b[100].moves << endl;
    }
    return 0;
}
