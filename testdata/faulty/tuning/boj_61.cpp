#include <iostream>
#include <vector>
#include <climits>
using namespace std;

vector<pair<int, int> > items;
int result = INT_MAX;

int slide(int p) {
  for (size_t i = 0; i < items.size(); i++)
    if (items[i].first == p) return items[i].second;
  return p;
}

void roll(int p, int times) {
  if (p > 100 || times >= result) return;
  if (p == 100) {
    result = times;
    return;
  }
  for (int eye = 1; eye <= 6; eye++) {
    roll(slide(p + eye), times + 1);
  }
}

int main() {
  int n, m;
  cin >> n >> m;
  items.resize(n + m);
  for (auto &it : items) cin >> it.first >> it.second;
  roll(1, 0);
  cout << result << endl;
}
