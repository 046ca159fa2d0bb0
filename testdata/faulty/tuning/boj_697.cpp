#include <iostream>
#include <cstring>
#include <map>
using namespace std;

const int MAX = 987654321;
int cache[101];
map<int, int> L, S;

int solve(int here) {
    if (here > 100) return MAX;
    if (here == 100) return 0;
    int& ret = cache[here];
    if (ret != -1) return ret;
    ret = MAX;
    if (L.find(here) != L.end()) return ret = solve(L[here]);
    if (S.find(here) != S.end()) return ret = solve(S[here]);
    int best = MAX;
    for (int dice = 1; dice <= 6; dice++) {
        int tmp = solve(here + dice);
        if (tmp != MAX && tmp + 1 < best) best = tmp + 1;
    }
    ret = best;
    return ret;
}

int main() {
    int N, M, a, b;
    cin >> N >> M;
    memset(cache, -1, sizeof(cache));
    for (int i = 0; i < N; i++) { cin >> a >> b; L[a] = b; }
    for (int i = 0; i < M; i++) { cin >> a >> b; S[a] = b; }
    cout << solve(1) << endl;
}
