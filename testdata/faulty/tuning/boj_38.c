#include <stdio.h>

int jump[101], chk[101];
int min = 1000;

void dfs(int x, int depth)
{
	int i, y;
	if (x == 100) {
		if (depth < min) min = depth;
		return;
	}
	chk[x] = 1;
	for (i = 6; i >= 1; i--) {
		y = x + i;
		if (y > 100) continue;
		if (jump[y]) y = jump[y];
		if (!chk[y])
			dfs(y, depth + 1);
	}
}

int main()
{
	int n, m, u, v;
	scanf("%d%d", &n, &m);
	n += m;
	while (n--) {
		scanf("%d%d", &u, &v);
		jump[u] = v;
	}
	dfs(1, 0);
	printf("%d\n", min);
	return 0;
}
