#include <iostream>
#include <vector>
using namespace std;

struct P { int from, to; };
vector<P> up, down;
int rec[200];
int N, M, calls;

void mv(int p, int t)
{
    if (p > 100) return;
    if (rec[p] <= t) return;
    rec[p] = t;
    //calls++;
    t++;

    for (int i = 0; i < up.size(); i++)
    {
        if (up[i].from == p)
        {
            mv(up[i].to, t);
            return;
        }
    }
    for (int i = 0; i < down.size(); i++)
    {
        if (down[i].from == p)
        {
            mv(down[i].to, t);
            return;
        }
    }
    mv(p + 6, t);
    mv(p + 5, t);
    mv(p + 4, t);
    mv(p + 3, t);
    mv(p + 2, t);
    mv(p + 1, t);
}

int main()
{
    cin >> N >> M;
    up.resize(N); down.resize(M);
    for (int i = 0; i < N; i++) cin >> up[i].from >> up[i].to;
    for (int i = 0; i < M; i++) cin >> down[i].from >> down[i].to;
    for (int i = 0; i < 200; i++) rec[i] = 9999;
    mv(1, 0);
    cout << rec[100] << endl;
    return 0;
}
