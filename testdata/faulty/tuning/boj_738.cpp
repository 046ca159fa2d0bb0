#include <iostream>
#include <vector>
#include <cmath>
using namespace std;

vector<int> st, en;
bool used[31];
int best[101];
int answer = 100;

// 사다리/뱀 타는 순서만 정하면 된다
void solve(int pos, int cnt) {
	if (cnt >= answer || cnt >= best[pos]) return;
	best[pos] = cnt;

	int rest = (100 - pos) / 6 + 1;
	if (cnt + rest < answer) answer = cnt + rest;

	for (int i = 0; i < st.size(); i++) {
		if (used[i] || st[i] <= pos) continue;
		int need = ceil((st[i] - pos) / 6.0);
		used[i] = true;
		solve(en[i], cnt + need);
		used[i] = false;
	}
}

int main() {
	int N, M;
	cin >> N >> M;
	for (int i = 0; i < N + M; i++) {
		int a, b; cin >> a >> b;
		st.push_back(a);
		en.push_back(b);
	}
	for (int i = 0; i <= 100; i++) best[i] = 100;
	solve(1, 0);
	cout << answer;
	return 0;
}
