#include <cstdio>
#include <queue>
using namespace std;

int warp[110];
int cnt[110];
bool chk[110];

int main() {
	int n, m, a, b;
	scanf("%d %d", &n, &m);
	for (int i = 0; i < n + m; i++) {
		scanf("%d %d", &a, &b);
		warp[a] = b;
	}
	queue<int> q;
	q.push(1);
	chk[1] = true;
	while (!q.empty()) {
		int cur = q.front(); q.pop();
		for (int i = 1; i <= 6; i++) {
			int nx = cur + i;
			if (nx > 100 || chk[nx]) continue;
			chk[nx] = true;
			if (warp[nx]) nx = warp[nx]; // 뱀 or 사다리
			chk[nx] = true;
			cnt[nx] = cnt[cur] + 1;
			q.push(nx);
		}
	}
	printf("%d", cnt[100]);
}
