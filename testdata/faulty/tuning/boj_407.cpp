#include <iostream>
#include <queue>
using namespace std;

int arr[110];
int check[110];

int main(void) {
	int n, m, x, y;
	cin >> n >> m;
	for (int i = 0; i < n; i++) {
		cin >> x >> y;
		arr[x] = y;
	}
	for (int i = 0; i < m; i++) {
		cin >> x >> y;
		arr[x] = y;
	}

	queue<int> q;
	q.push(1);
	check[1] = 1;
	while (q.size()) {
		x = q.front(); q.pop();
		for (int i = 1; i < 7; i++) {
			y = x + i;
			if (y > 100) continue;
			if (arr[y] != 0);
			{
				y = arr[y];
			}
			if (check[y] == 0)
			{
				check[y] = check[x] + 1;
				q.push(y);
			}
		}
	}
	cout << check[100] - 1;
	return 0;
}
