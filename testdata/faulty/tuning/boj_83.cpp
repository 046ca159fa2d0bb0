#include <iostream>
#include <deque>
using namespace std;

struct thing { int head, tail; };
thing sadari[15], baem[15];
int kan[101];
int sadari_su, baem_su;

int main() {
  cin >> sadari_su >> baem_su;
  for (int i = 0; i < sadari_su; i++) cin >> sadari[i].head >> sadari[i].tail;
  for (int i = 0; i < baem_su; i++) cin >> baem[i].head >> baem[i].tail;
  for (int i = 0; i <= 100; i++) kan[i] = -1;

  deque<int> mal;
  int total = 0;
  mal.push_back(1);
  kan[1] = 0;

  while (true) {
    if (mal.empty()) break;
    int jigum = mal[0];
    mal.pop_front();

    int idong = jigum;
    for (int i = 0; i < 15; i++) {
      if (sadari[i].head == jigum) idong = sadari[i].tail;
      if (baem[i].head == jigum) idong = baem[i].tail;
    }
    if (idong != jigum) {
      if (kan[idong] == -1) {
        kan[idong] = kan[jigum];
        mal.push_back(idong);
      }
      continue;
    }

    for (int jusawi = 1; jusawi < 7; jusawi++)
      if (idong + jusawi <= 100)
        if (kan[idong + jusawi] == -1) {
          kan[idong + jusawi] = kan[idong] + 1;
          mal.push_back(idong + jusawi);
        }
    // total++;
  }
  cout << kan[100] << endl;
}
