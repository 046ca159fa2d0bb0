#include <stdio.h>
#include <vector>
using namespace std;

int N, M;
int up[107], down[107];
int rec[107];

void dfs(int x, int c) {
	if (rec[x] <= c) return;
	rec[x] = c;
	if (x == 100) return;

	int far = 0;
	for (int i = 1; i <= 6; i++) {
		int nx = x + i;
		if (nx > 100) break;
		if (up[nx]) dfs(up[nx], c + 1);
		else far = nx;
	}
	if (far == 0) return;
	if (down[far]) dfs(down[far], c + 1);
	else dfs(far, c + 1);
}

int main() {
	//freopen("input.txt", "r", stdin);
	scanf("%d %d", &N, &M);
	int a = 0, b = 0;
	for (int i = 0; i < N; i++) {
		scanf("%d %d", &a, &b);
		up[a] = b;
	}
	for (int i = 0; i < N; i++) {
		scanf("%d %d", &a, &b);
		down[a] = b;
	}
	for (int i = 0; i <= 100; i++) rec[i] = 999;
	dfs(1, 0);
	printf("%d\n", rec[100]);
}
