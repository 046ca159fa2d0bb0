#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;

int main()
{
    int n, m;
    cin >> n >> m;
    vector<pair<int, int>> L(n);
    vector<bool> bad(120, false);
    for (int i = 0; i < n; i++) cin >> L[i].first >> L[i].second;
    for (int i = 0; i < m; i++)
    {
        int u, v;
        cin >> u >> v;
        bad[u] = true;
    }

    // 많이 올라가는 사다리 순
    sort(L.begin(), L.end(), [](pair<int, int> a, pair<int, int> b) {
        return a.second - a.first > b.second - b.first;
    });
    L.push_back({100, 100});

    int cur = 1, answer = 0;
    for (auto l : L)
    {
        if (l.first <= cur) continue;
        while (cur < l.first)
        {
            int dice = min(6, l.first - cur);
            while (dice > 1 && bad[cur + dice]) dice--;
            cur += dice;
            answer++;
        }
        cur = l.second;
    }
    cout << answer;
}
