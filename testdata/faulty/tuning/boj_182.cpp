#include <iostream>
using namespace std;

const int MAX_TURN = 10;
int lad[101], snk[101];
bool D[MAX_TURN + 1][107]; // D[t][p] : t번 굴려서 p에 있을 수 있는가

int main(void)
{
  int N, M, p, q;
  cin >> N >> M;
  for (int i = 0; i < N; i++) { cin >> p >> q; lad[p] = q; }
  for (int i = 0; i < M; i++) { cin >> p >> q; snk[p] = q; }

  D[0][1] = true;
  int res = 0;
  for (int t = 1; t <= MAX_TURN; t++)
  {
    for (p = 1; p < 100; p++)
    {
      if (!D[t - 1][p]) continue;
      for (q = p + 1; q <= p + 6 && q <= 100; q++)
      {
        if (lad[q]) D[t][lad[q]] = true;
        else if (snk[q]) D[t][snk[q]] = true;
        else D[t][q] = true;
      }
    }
    if (D[t][100]) { res = t; break; }
  }
  cout << res << '\n';
}
