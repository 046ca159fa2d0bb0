#include <stdio.h>
#include <string.h>

int arr[101], dp[101];

int main() {
	int n, m;
	scanf("%d %d", &n, &m);
	for (int i = 0; i < n + m; i++) {
		int x, y;
		scanf("%d %d", &x, &y);
		arr[x] = y;
	}
	memset(dp, 0x3f, sizeof dp);
	dp[1] = 0;
	for (int i = 1; i < 100; i++) {
		if (arr[i]) {
			if (dp[i] < dp[arr[i]]) {
				dp[arr[i]] = dp[i];
				if (arr[i] < i) i = arr[i]; // 뱀이면 돌아가서 다시 갱신
			}
			continue;
		}
		for (int j = 1; j <= 6; j++)
			if (i + j <= 100 && dp[i + j] > dp[i] + 1)
				dp[i + j] = dp[i] + 1;
	}
	printf("%d\n", dp[100]);
}
