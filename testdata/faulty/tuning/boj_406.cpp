#include <bits/stdc++.h>
using namespace std;

map<int, int> tp;

void go(int here, int rolls, vector<int> best)
{
    if (rolls >= best[here] || rolls > 25)
        return;
    best[here] = rolls;
    if (here + 6 >= 100)
    {
        best[100] = min(best[100], rolls + 1);
        return;
    }
    for (int k = 6; k >= 1; k--)
    {
        auto it = tp.find(here + k);
        go(it == tp.end() ? here + k : it->second, rolls + 1, best);
    }
}

int main()
{
    int n, m;
    cin >> n >> m;
    for (n += m; n > 0; n--)
    {
        int p, q;
        cin >> p >> q;
        tp[p] = q;
    }
    vector<int> best(101, 987654321);
    go(1, 0, best);
    cout << best[100] << endl;
}
