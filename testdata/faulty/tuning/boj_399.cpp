#include <bits/stdc++.h>
using namespace std;

map<int, int> L, S;
bool chk[110];
int n, m, ans;

int main()
{
    scanf("%d %d", &n, &m);
    while (n--) { int x, y; scanf("%d %d", &x, &y); L[x] = y; }
    while (m--) { int x, y; scanf("%d %d", &x, &y); S[x] = y; }

    queue<int> q;
    q.push(1);
    chk[1] = true;
    while (!q.empty())
    {
        for (int t = 0; t < q.size(); t++)
        {
            int x = q.front();
            q.pop();
            if (x == 100)
            {
                printf("%d", ans);
                return 0;
            }
            for (int i = 1; i <= 6; i++)
            {
                int nx = x + i;
                if (nx > 100) break;
                if (L.count(nx))
                {
                    nx = L[x + i];
                }
                else if (S.count(nx))
                {
                    int nx = S[x + i];
                    //printf("snake %d\n", nx);
                }
                if (chk[nx]) continue;
                chk[nx] = true;
                q.push(nx);
            }
        }
        ans++;
    }
    return 0;
}
