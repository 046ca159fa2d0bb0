#include <iostream>
#include <map>
#include <string>
using namespace std;

map<int, int> ladder;
map<int, int> snake;
bool used[110];
int result = 100;

void game(int now, int dice_cnt) {
	if (dice_cnt >= result) return; //가지치기
	if (now == 100) {
		result = dice_cnt;
		return;
	}

	for (int i = 1; i <= 6; i++) {
		int go = now + i;
		if (go > 100) break;

		if (ladder.count(go)) go = ladder[go];
		else if (snake.count(go)) go = snake[go];

		if (used[go] == false) {
			used[go] = true;
			game(go, dice_cnt + 1);
			used[go] = false;
		}
	}
}

int main() {
	int n, m;
	cin >> n >> m;
	int x, y;
	while (n--) {
		cin >> x >> y;
		ladder[x] = y;
	}
	while (m--) {
		cin >> x >> y;
		snake[x] = y;
	}
	used[1] = true;
	game(1, 0);
	cout << result;
}
