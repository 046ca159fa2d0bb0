#include <bitset>
#include <cstdio>
#include <vector>
using namespace std;
using B = bitset<101>;

struct J { int s, e; };

B roll(const B& cur) {
  B r = cur << 1;
  for (int k = 2; k <= 6; ++k) r |= r << k;
  return r;
}

int main() {
  int n, m;
  scanf("%d%d", &n, &m);
  vector<J> js(n + m);
  for (auto& j : js) scanf("%d%d", &j.s, &j.e);

  B cur;
  cur[1] = 1;
  int t = 0;
  // O(ans * (N+M))
  while (!cur[100]) {
    cur = roll(cur);
    for (auto& j : js)
      if (cur[j.s]) {
        cur[j.s] = 0;
        cur[j.e] = 1;
      }
    ++t;
  }
  printf("%d\n", t);
}
