#include <iostream>
#include <map>
using namespace std;

map<int, int> mp;
int best[101];
int ans;

void back(int cur, int cnt) {
    if (cnt >= ans) return;
    if (cur == 100) {
        ans = cnt;
        return;
    }
    if (best[cur] != 0 && best[cur] <= cnt) return;
    best[cur] = cnt;

    // 그냥 칸은 제일 멀리 가는것부터
    for (int i = 6; i > 0; i--) {
        int nxt = cur + i;
        if (nxt > 100) continue;
        auto it = mp.find(nxt);
        if (it != mp.end())
            back(it->second, cnt + 1);
        else
            back(nxt, cnt + 1);
    }
}

int main(void) {
    ios_base::sync_with_stdio(false);
    cin.tie(NULL);

    int l, s;
    cin >> l >> s;
    l += s;
    while (l--) {
        int a, b;
        cin >> a >> b;
        mp.insert(make_pair(a, b));
    }
    ans = 99 / 6 + 1;
    back(1, 0);
    cout << ans << "\n";
}
