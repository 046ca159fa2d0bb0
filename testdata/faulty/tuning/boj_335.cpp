#include <iostream>
#include <vector>
#include <algorithm>
#define MAX 101
#define endl "\n"
using namespace std;

vector<pair<int, int>> L, S;
vector<int> memo(MAX, -1);

// x번 칸에서 100번 칸까지 최소 횟수
int f(int x) {
    if (x == 100) return 0;
    if (memo[x] != -1) return memo[x];

    for (int i = 0; i < L.size(); i++)
        if (L[i].first == x) return memo[x] = f(L[i].second);
    for (int i = 0; i < S.size(); i++)
        if (S[i].first == x) return memo[x] = f(S[i].second);

    int best = 999;
    for (int k = 1; k <= 6; k++) {
        if (x + k > 100) continue;
        best = min(best, f(x + k) + 1);
    }
    memo[x] = best;
    return best;
}

int main() {
    int N, M;
    cin >> N >> M;
    L.resize(N);
    S.resize(M);
    for (auto& p : L) cin >> p.first >> p.second;
    for (auto& p : S) cin >> p.first >> p.second;
    //sort(L.begin(), L.end());
    cout << f(1) << endl;
}
