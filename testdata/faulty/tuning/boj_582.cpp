#include <cstdio>
#include <map>

const int TURN = 17;

// can[t][p] : t번 굴려서 p칸에 있을 수 있는가
bool can[TURN + 1][107];

int main() {
  int n, m;
  std::map<int, int> jump;
  scanf("%d%d", &n, &m);
  for (n += m; n--;) {
    int x, y;
    scanf("%d%d", &x, &y);
    jump[x] = y;
  }

  int ans = 0;
  can[0][1] = true;
  for (int t = 1; t <= TURN && !ans; ++t) {
    for (int p = 1; p < 100; ++p) {
      if (!can[t - 1][p]) continue;
      for (int q = p + 1; q <= p + 6; ++q)
        can[t][jump.count(q) ? jump[q] : q] = true;
    }
    if (can[t][100]) ans = t;
  }
  printf("%d\n", ans);
}
