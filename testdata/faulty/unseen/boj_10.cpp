#include <iostream>
#include <algorithm>
#define INF 987654321
using namespace std;

int d[101][101];
int n, m;

int main() {
	cin >> n >> m;
	for (int i = 1; i <= 100; i++)
		for (int j = 1; j <= 100; j++) {
			if (i == j) d[i][j] = 0;
			else if (j > i && j - i <= 6) d[i][j] = 1;
			else d[i][j] = INF;
		}
	for (int i = 0; i < n + m; i++) {
		int a, b;
		cin >> a >> b;
		for (int j = 1; j <= 100; j++) d[a][j] = INF; // 무조건 타야함
		d[a][b] = 0;
	}
	// 100칸이니까 플로이드 가능
	for (int i = 1; i <= 100; i++) {
		for (int j = 1; j <= 100; j++) {
			for (int k = 1; k <= 100; k++) {
				d[i][j] = min(d[i][j], d[i][k] + d[k][j]);
			}
		}
	}
	cout << d[1][100];
}
