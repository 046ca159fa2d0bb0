#include <iostream>
#include <queue>
#include <cstring>
using namespace std;

#define MAX 101

int arr[MAX];
int visited[MAX];
int dx[6] = { 1, 2, 3, 4, 5, 6 };

int BFS(int start) {
	deque<int> q;
	q.push_back(start);
	visited[start] = 0;

	while (!q.empty()) {
		int x = q.front();
		q.pop_front();

		if (arr[x] > 0) {
			int nx = arr[x];
			if (visited[nx] == -1) {
				visited[nx] = visited[x] + 1;
				q.push_back(nx);
			}
			continue;
		}
		for (int i = 0; i < 6; i++) {
			int nx = x + dx[i];
			if (nx < MAX && visited[nx] == -1) {
				visited[nx] = visited[x] + 1;
				q.push_back(nx);
			}
		}
	}
	return visited[100];
}

int main(void) {
	int N, M;
	cin >> N >> M;
	memset(visited, -1, sizeof(visited));

	for (int i = 0; i < N; i++) {
		int x, y; cin >> x >> y;
		arr[x] = y;
	}
	for (int i = 0; i < M; i++) {
		int u, v; cin >> u >> v;
		arr[u] = v;
	}
	cout << BFS(0) << "\n";
}
