#include <iostream>
using namespace std;

int N, M;
int ladder[107], snake[107];
int rec[107];

void go(int pos, int cnt)
{
	if (pos > 100) return;
	if (snake[pos]) return;
	if (ladder[pos]) pos = ladder[pos];
	if (rec[pos] <= cnt) return;
	rec[pos] = cnt;

	for (int d = 6; d >= 1; d--)
		go(pos + d, cnt + 1);
}

int main()
{
	ios::sync_with_stdio(false);
	cin.tie(NULL);

	cin >> N >> M;
	int a, b;
	while (N--) {
		cin >> a >> b;
		ladder[a] = b;
	}
	while (M--) {
		cin >> a >> b;
		snake[a] = b;
	}
	fill(rec, rec + 107, 987654321);
	go(1, 0);
	cout << rec[100] << '\n';
	return 0;
}
