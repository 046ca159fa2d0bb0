#include <iostream>
using namespace std;

#define MAX_TURN 17

bool can[MAX_TURN + 1][101]; // can[t][p] : t번 굴려서 p에 있을 수 있는가
int arr[101];

int main(void) {
  int n, m;
  cin >> n >> m;
  for (int i = 1; i <= 100; i++) arr[i] = i;
  while (n--) {
    int x, y;
    cin >> x >> y;
    arr[x] = y;
  }
  while (m--) {
    int u, v;
    cin >> u >> v;
    arr[u] = v;
  }

  can[0][1] = true;
  int ans = 0;
  for (int t = 1; t <= MAX_TURN; t++) {
    for (int p = 1; p < 100; p++) {
      if (!can[t - 1][p]) continue;
      for (int d = 1; d <= 6; d++)
        if (p + d <= 100) can[t][arr[p + d]] = true;
    }
    if (can[t][100]) {
      ans = t;
      break;
    }
  }
  cout << ans << endl;
  return 0;
}
