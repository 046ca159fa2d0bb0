#include <iostream>
#include <queue>
#include <vector>
#include <map>
using namespace std;

struct Node {
	int pos, g, h;
	bool operator<(const Node& o) const {
		if (g + h == o.g + o.h) return pos < o.pos;
		return g + h > o.g + o.h;
	}
};

map<int, int> ladder;
map<int, int> snake;
int best[101];
int N, M, popCnt;

int H(int pos) {
	return (100 - pos + 5) / 6;
}

int astar() {
	priority_queue<Node> open;
	//vector<Node> closed;
	open.push({ 1, 0, H(1) });
	best[1] = 0;
	while (!open.empty()) {
		Node c = open.top();
		open.pop();
		popCnt++;
		if (c.pos == 100) return c.g;
		for (int i = 1; i <= 6; i++) {
			int np = c.pos + i;
			if (np > 100) break;
			if (ladder.find(np) != ladder.end()) np = ladder[np];
			else if (snake.find(np) != snake.end()) np = snake[np];
			if (best[np] <= c.g + 1) continue;
			best[np] = c.g + 1;
			open.push({ np, c.g + 1, H(np) });
		}
	}
	return 0;
}

int main() {
	cin >> N >> M;
	int a, b;
	while (N--) { cin >> a >> b; ladder.insert({ a, b }); }
	while (M--) { cin >> a >> b; snake.insert({ a, b }); }
	for (int i = 0; i <= 100; i++) best[i] = 1e9;
	cout << astar() << endl;
	//cout << popCnt << endl;
}
