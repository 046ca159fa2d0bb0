#include <cstdio>
#include <queue>
#include <cstring>
using namespace std;

struct info { int num, roll; };
int warp[101];
bool chk[101];

int bfs() {
	queue<info> q;
	q.push({ 1, 0 });
	while (!q.empty()) {
		int num = q.front().num;
		int roll = q.front().roll;
		q.pop();

		if (num == 100) return roll;
		if (chk[num]) continue;
		chk[num] = true;

		if (warp[num] != 0) {
			// 사다리, 뱀은 주사위 횟수 그대로
			q.push({ warp[num], roll });
			continue;
		}
		for (int i = 1; i <= 6; i++) {
			if (num + i <= 100 && !chk[num + i])
				q.push({ num + i, roll + 1 });
		}
	}
	return 0;
}

int main() {
	int n, m, from, to;
	scanf("%d%d", &n, &m);
	memset(chk, false, sizeof(chk));
	for (int i = 0; i < n; i++) {
		scanf("%d%d", &from, &to);
		warp[from] = to;
	}
	for (int i = 0; i < m; i++) {
		scanf("%d%d", &from, &to);
		warp[from] = to;
	}
	printf("%d", bfs());
}
