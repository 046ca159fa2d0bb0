#include <iostream>
#include <cstring>
using namespace std;

const int INF = 987654321;
int N, M;
int cache[101], moveTo[101];

int solve(int here) {
    if (here == 100) return 0;
    int& ret = cache[here];
    if (ret != -1) return ret;
    ret = INF;
    for (int dice = 1; dice <= 6; ++dice) {
        int there = here + dice;
        if (there > 100) break;
        if (moveTo[there]) there = moveTo[there];
        ret = min(ret, solve(there) + 1);
    }
    return ret;
}

int main() {
    memset(cache, -1, sizeof(cache));
    cin >> N >> M;
    for (int i = 0; i < N + M; ++i) {
        int a;
        cin >> a;
        cin >> moveTo[a];
    }
    cout << solve(1) << endl;
    return 0;
}
