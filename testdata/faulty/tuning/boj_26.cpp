#include <iostream>
#include <deque>
#include <algorithm>
using namespace std;

int arr[101];
bool visited[101];
int ans = 1e9;

void bfs(int start) {
	deque<pair<int, int>> dq;
	dq.emplace_back(start, 0);
	visited[start] = true;

	while (!dq.empty()) {
		int cur = dq.front().first;
		int cnt = dq.front().second;
		dq.pop_front();

		if (cur == 100) ans = min(ans, cnt);

		for (int i = 1; i <= 6; i++) {
			int next = cur + i;
			if (next > 100) break;
			if (arr[next]) next = arr[next]; //뱀 또는 사다리
			if (visited[next]) continue;
			visited[cur] = true;
			dq.emplace_back(next, cnt + 1);
		}
	}
}

int main() {
	int n, m;
	cin >> n >> m;
	for (int i = 0; i < n + m; i++) {
		int x, y;
		cin >> x >> y;
		arr[x] = y;
	}
	bfs(1);
	cout << ans;
}
