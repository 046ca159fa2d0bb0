#include <bitset>
#include <iostream>
#include <utility>
#include <vector>
using namespace std;

typedef bitset<101> Squares;
typedef vector<pair<int, int> > Links;

Links readLinks() {
    int k;
    cin >> k;
    Links res(k);
    for (int i = 0; i < k; i++) cin >> res[i].first >> res[i].second;
    return res;
}

int quickestWayUp(const Links &ladders, const Links &snakes) {
    Squares current;
    current.set(1);
    long long rolls = 0;

    while (!current.test(100)) {
        // all six faces at once, anything past 100 drops off the end
        Squares landed = (current << 1) | (current << 2) | (current << 3);
        landed |= (current << 4) | (current << 5) | (current << 6);

        Squares carried;
        for (size_t i = 0; i < ladders.size(); i++) {
            if (landed.test(ladders[i].first)) {
                landed.reset(ladders[i].first);
                carried.set(ladders[i].second);
            }
        }
        for (size_t i = 0; i < snakes.size(); i++) {
            if (landed.test(snakes[i].first)) {
                landed.reset(snakes[i].first);
                carried.set(snakes[i].second);
            }
        }

        current = landed | carried;
        rolls++;
        // cout << rolls << " " << current << endl;
        if (current.none()) {
            return -1;
        }
    }
    return (int)rolls;
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        Links ladders = readLinks();
        Links snakes = readLinks();
        cout << quickestWayUp(ladders, snakes) << endl;
    }
    return 0;
}
