#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;

struct Road { int s, e; };
vector<Road> v;
int N, M, result = 100;

int walk(int from, int to)
{
    return (to - from) / 6;
}

void backtracking(int cur, int sum)
{
    if (sum >= result) return;
    result = min(result, sum + walk(cur, 100));

    // 탈 사다리 고르기
    for (int i = 0; i < v.size(); i++)
    {
        if (v[i].s > cur)
            backtracking(v[i].e, sum + walk(cur, v[i].s));
    }
}

int main()
{
    cin >> N >> M;
    v.resize(N);
    for (auto& r : v) cin >> r.s >> r.e;
    for (int i = 0; i < M; i++)
    {
        int t1, t2;
        cin >> t1 >> t2;
    }
    backtracking(1, 0);
    cout << result << "\n";
    return 0;
}
