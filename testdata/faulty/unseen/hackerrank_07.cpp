#include <iostream>
#include <cstring>
using namespace std;

bool can[102][101]; // can[k][s] : on square s after k throws
int to[101];

int main() {
	int tc;
	cin >> tc;
	while (tc--) {
		for (int i = 0; i <= 100; i++) to[i] = i;
		int l, s, x, y;
		cin >> l;
		while (l--) { cin >> x >> y; to[x] = y; }
		cin >> s;
		while (s--) { cin >> x >> y; to[x] = y; }

		memset(can, false, sizeof(can));
		can[0][0] = true;
		int res = 0;
		for (int k = 1; k <= 100; k++) {
			for (int p = 0; p < 100; p++) {
				if (!can[k-1][p]) continue;
				for (int d = 1; d <= 6; d++)
					if (p + d <= 100) can[k][to[p+d]] = true;
			}
			if (can[k][100]) { res = k; break; }
		}
		cout << res << endl;
	}
	return 0;
}
