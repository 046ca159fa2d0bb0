#include <iostream>
#include <queue>
#include <vector>
#include <map>
#define MAX 101
#define INF 1e9
using namespace std;

struct Info {
	int pos;
	int cnt;
};

struct cmp {
	bool operator()(Info a, Info b) {
		if (a.cnt - b.cnt >= 2 || b.cnt - a.cnt >= 2) return a.cnt > b.cnt;
		return a.pos < b.pos;
	}
};

int N, M;
int d[MAX];
map<int, int> ladder, snake;

void Input() {
	cin >> N >> M;
	int a, b;
	for (int i = 0; i < N; i++) {
		cin >> a >> b;
		ladder[a] = b;
	}
	for (int i = 0; i < M; i++) {
		cin >> a >> b;
		snake.insert({ a, b });
	}
	for (int i = 0; i < MAX; i++) d[i] = INF;
}

int Solve() {
	priority_queue<Info, vector<Info>, cmp> pq;
	pq.push({ 1, 0 });
	d[1] = 0;
	while (!pq.empty()) {
		Info cur = pq.top();
		pq.pop();
		if (cur.pos == 100) return cur.cnt;
		if (d[cur.pos] < cur.cnt) continue;

		for (int i = 1; i <= 6; i++) {
			int nx = cur.pos + i;
			if (nx >= MAX) break;
			if (ladder.find(nx) != ladder.end()) {
				if (d[ladder[nx]] > cur.cnt + 1) {
					d[ladder[nx]] = cur.cnt + 1;
					pq.push({ ladder[nx], cur.cnt + 1 });
				}
			}
			else if (snake.count(nx)) {
				if (d[snake[nx]] > cur.cnt + 1) {
					d[snake[nx]] = cur.cnt + 1;
					pq.push({ snake[nx], cur.cnt + 1 });
				}
			}
			else if (d[nx] > cur.cnt + 1) {
				d[nx] = cur.cnt + 1;
				pq.push({ nx, cur.cnt + 1 });
			}
		}
	}
	return d[100];
}

int main() {
	Input();
	cout << Solve() << endl;
}
