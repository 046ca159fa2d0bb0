// verdict: WA
// mistake: two-sweeps
#include <algorithm>
#include <iostream>
#include <map>
#include <vector>

int main() {
    int n, m, u, v;
    std::cin >> n >> m;
    std::map<int, int> jumps;
    while (std::cin >> u >> v) jumps[u] = v;

    std::vector<int> best(101, 1000);
    best[1] = 0;
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 1; i < 100; i++) {
            for (int j = i + 1; j <= std::min(i + 6, 100); j++) {
                int &end = best[jumps.count(j) ? jumps[j] : j];
                end = std::min(end, best[i] + 1);
            }
        }
    }
    std::cout << best[100] << std::endl;
}
