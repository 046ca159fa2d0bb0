#include <iostream>
#include <vector>
#include <queue>
#include <algorithm>
using namespace std;

int N, M;
vector<pair<int, int>> up_v;
vector<pair<int, int>> down_v;
bool chk[110];
int result = 987654321;

int gogo(int p) {
	for (int i = 0; i < up_v.size(); i++)
		if (up_v[i].first == p)
			return up_v[i].second;
	for (int i = 0; i < down_v.size(); i++)
		if (down_v[i].first == p)
			return down_v[i].second;
	return p;
}

int main() {
	ios::sync_with_stdio(false);
	cin.tie(NULL);
	cin >> N >> M;
	int t1, t2;
	while (N--) {
		cin >> t1 >> t2;
		up_v.push_back(make_pair(t1, t2));
	}
	while (M--) {
		cin >> t1 >> t2;
		down_v.push_back(make_pair(t1, t2));
	}
	//sort(up_v.begin(), up_v.end());

	queue<pair<int, int>> Q;
	Q.push(make_pair(1, 0));
	chk[1] = true;
	while (!Q.empty()) {
		int here = Q.front().first;
		int num = Q.front().second;
		Q.pop();
		if (here == 100) {
			result = min(result, num);
			break;
		}
		for (int d = 1; d <= 6; d++) {
			if (here + d > 100) continue;
			int there = gogo(here + d);
			chk[there] = true;
			Q.push(make_pair(there, num + 1));
		}
	}
	cout << result;
	return 0;
}
