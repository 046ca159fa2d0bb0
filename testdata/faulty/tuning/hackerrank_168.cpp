#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int ROWS = 10, COLS = 10;

struct Cell {
    char kind = '.';
    int exitTo = 0;
    int steps = -1;
};

Cell &at(vector<vector<Cell>> &maze, int square) {
    return maze[(square - 1) / COLS][(square - 1) % COLS];
}

int escape(vector<vector<Cell>> &maze) {
    queue<int> open;
    at(maze, 1).steps = 0;
    open.push(1);
    while (!open.empty()) {
        int here = open.front();
        open.pop();
        for (int stride = 1; stride <= 6; stride++) {
            int there = here + stride;
            if (there > ROWS * COLS) break;
            if (at(maze, there).kind == '#') continue;
            if (at(maze, there).kind == 'L') {
                there = at(maze, there).exitTo;
                int row = (there - 1) / COLS + 1;
                if (row < 1 || row >= ROWS) continue;
            }
            if (at(maze, there).steps != -1) continue;
            at(maze, there).steps = at(maze, here).steps + 1;
            open.push(there);
        }
    }
    return at(maze, ROWS * COLS).steps;
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        vector<vector<Cell>> maze(ROWS, vector<Cell>(COLS));
        for (char kind : {'L', '#'}) {
            int count;
            cin >> count;
            while (count--) {
                int from, to;
                cin >> from >> to;
                at(maze, from).kind = kind;
                at(maze, from).exitTo = to;
            }
        }
        cout << escape(maze) << "\n";
    }
    return 0;
}
