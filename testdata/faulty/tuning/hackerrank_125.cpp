#include <bitset>
#include <cstdio>
#include <vector>
using namespace std;
typedef bitset<101> B;

static int run(const vector<pair<int,int> >& e) {
    B cur;
    cur[1] = 1;
    for (int step = 1; step <= 100; ++step) {
        B nx;
        for (int s = 1; s <= 6; ++s) nx |= cur << s;
        if (nx[100]) return step;
        for (size_t i = 0; i < e.size(); ++i)
            if (nx[e[i].first]) {
                nx[e[i].first] = 0;
                nx[e[i].second] = 1;
            }
        cur = nx;
        // fprintf(stderr, "%s\n", cur.to_string().c_str());
    }
    return -1;
}

int main() {
    int tc;
    scanf("%d", &tc);
    while (tc--) {
        vector<pair<int,int> > e;
        for (int z = 0; z < 2; ++z) {
            int c, p, q;
            scanf("%d", &c);
            while (c--) scanf("%d%d", &p, &q), e.push_back(make_pair(p, q));
        }
        printf("%d\n", run(e));
    }
}
