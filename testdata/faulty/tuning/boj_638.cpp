#include <iostream>
#include <cstring>
using namespace std;

int warp[101];
bool chk[101];

// left번 안에 도착할 수 있는지
bool can(int pos, int left) {
	if (pos == 100) return true;
	if (left == 0) return false;
	if (chk[pos]) return false;
	chk[pos] = true;
	for (int i = 6; i >= 1; i--) {
		if (pos + i > 100) continue;
		if (can(warp[pos + i], left - 1)) return true;
	}
	return false;
}

int main() {
	int n, m;
	cin >> n >> m;
	for (int i = 1; i <= 100; i++) warp[i] = i;
	for (int i = 0; i < n + m; i++) {
		int a, b;
		cin >> a >> b;
		warp[a] = b;
	}
	for (int t = 1; t <= 100; t++) {
		memset(chk, 0, sizeof(chk));
		if (can(1, t)) {
			cout << t;
			break;
		}
	}
}
