#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;

vector<pair<int, int>> v;
int best[101];

int walk(int from, int to) {
	return (to - from + 5) / 6;
}

void go(int pos, int cnt) {
	if (best[pos] <= cnt) return;
	best[pos] = cnt;
	best[100] = min(best[100], cnt + walk(pos, 100));
	// 다음에 탈 사다리나 뱀을 고른다
	for (auto p : v) {
		if (p.first > pos)
			go(p.second, cnt + walk(pos, p.first));
	}
}

int main() {
	int n, m;
	cin >> n >> m;
	v.resize(n + m);
	for (auto& p : v) cin >> p.first >> p.second;
	fill_n(best, 101, 10000);
	go(1, 0);
	cout << best[100];
	return 0;
}
