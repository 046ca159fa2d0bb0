#include <cstdio>
#include <queue>
using namespace std;

struct Cell {
    bool jump;
    int r, c;
};
struct Player {
    int r, c, rolls;
};

Cell grid[11][11];
bool seen[11][11];

void readJumps(int k) {
    while (k--) {
        int s, e;
        scanf("%d %d", &s, &e);
        s--; e--;
        grid[s / 10][s % 10] = { true, e / 10, e % 10 };
    }
}

int play() {
    queue<Player> que;
    que.push({ 0, 0, 0 });
    seen[0][0] = true;
    while (!que.empty()) {
        Player p = que.front();
        que.pop();
        if (p.r == 9 && p.c == 9) return p.rolls;
        for (int eye = 1; eye <= 6; eye++) {
            int r = p.r;
            int c = p.c + eye;
            if (c > 10) {
                c -= 10;
                r++;
            }
            if (r >= 10) continue;
            Cell cell = grid[r][c];
            if (cell.jump) {
                r = cell.r;
                c = cell.c;
            }
            if (seen[r][c]) continue;
            seen[r][c] = true;
            que.push({ r, c, p.rolls + 1 });
        }
    }
    return -1;
}

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    readJumps(n);
    readJumps(m);
    printf("%d\n", play());
}
