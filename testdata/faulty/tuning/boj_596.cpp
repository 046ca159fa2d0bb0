#include <bits/stdc++.h>
using namespace std;

struct Info { int from, to; };
Info sadari[16], baem[16];
bool chk[110];
int n, m;

int warp(int p)
{
    for (int i = 0; i < n; i++)
        if (sadari[i].from == p) return sadari[i].to;
    for (int i = 0; i < n; i++)
        if (baem[i].from == p) return baem[i].to;
    return p;
}

int main()
{
    ios::sync_with_stdio(0); cin.tie(0);
    cin >> n >> m;
    for (int i = 0; i < n; i++) cin >> sadari[i].from >> sadari[i].to;
    for (int i = 0; i < m; i++) cin >> baem[i].from >> baem[i].to;

    vector<int> cur = {1};
    chk[1] = 1;
    int turn = 0;
    while (!chk[100] && cur.size())
    {
        vector<int> nxt;
        for (int p : cur)
        {
            for (int d = 6; d >= 1; d--)
            {
                if (p + d > 100) continue;
                int t = warp(p + d);
                if (chk[t]) continue;
                chk[t] = 1;
                nxt.push_back(t);
            }
        }
        cur = nxt;
        turn++;
    }
    cout << turn << '\n';
    return 0;
}
