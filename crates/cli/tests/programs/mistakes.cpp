// Makes the mistake that its argument names. It is written apart from the catalogue's models, the
// way a learner would write it, so that a hunt has to recognise behaviour and not its own code.
#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <vector>

using namespace std;

string bug;
int jump_to[120];

int rest(int square) { return jump_to[square] ? jump_to[square] : square; }

int sweep(int passes) {
    vector<int> best(101, 999);
    best[1] = 0;
    while (passes--)
        for (int i = 1; i < 100; i++)
            for (int j = i + 1; j <= min(i + 6, 100); j++)
                best[rest(j)] = min(best[rest(j)], best[i] + 1);
    return best[100];
}

int farthest() {
    priority_queue<pair<int, int>> open;
    vector<bool> seen(101);
    for (open.emplace(1, 0); !open.empty();) {
        const auto [at, rolls] = open.top();
        open.pop();
        if (at == 100) return rolls;
        for (int j = at + 1; j <= min(at + 6, 100); j++) {
            if (rest(j) < j || seen[rest(j)]) continue;
            seen[rest(j)] = true;
            open.emplace(rest(j), rolls + 1);
        }
    }
    return 0;
}

int longest(int at) {
    int foot = 0;
    for (int j = at + 1; j < 100; j++)
        if (rest(j) > j && rest(j) - j >= rest(foot) - foot) foot = j;
    return foot ? (foot - at + 5) / 6 + longest(rest(foot)) : (100 - at + 5) / 6;
}

// With a list from which `take` removes the next square. Gives the rolls, or the squares taken.
template <class Take> int search(Take take, bool count_pops) {
    vector<pair<int, int>> open = {{1, 0}};
    vector<bool> seen(101);
    for (int pops = 0; !open.empty(); pops++) {
        const auto place = take(open);
        const auto [at, rolls] = *place;
        open.erase(place);
        if (at == 100) return count_pops ? pops : rolls;
        for (int j = at + 1; j <= min(at + 6, 100); j++)
            if (!seen[rest(j)]) seen[rest(j)] = true, open.emplace_back(rest(j), rolls + 1);
    }
    return 0;
}

int bfs() {
    const int start = bug == "starts-at-zero" ? 0 : 1, goal = bug == "stops-at-99" ? 99 : 100;
    const int die = bug == "die-of-five" ? 5 : bug == "die-of-seven" ? 7 : 6;
    vector<int> dist(101);
    vector<bool> seen(101);
    queue<int> open;
    seen[start] = true;
    dist[start] = bug == "one-too-many" ? 1 : bug == "one-too-few" ? -1 : 0;
    for (open.push(start); !open.empty(); open.pop()) {
        const int at = open.front();
        const auto visit = [&](int next) {
            if (seen[next]) return;
            seen[next] = true;
            dist[next] = dist[at] + 1;
            open.push(next);
        };
        if (bug == "jump-costs-a-roll" && jump_to[at]) {
            visit(jump_to[at]);
            continue;
        }
        for (int j = at + 1; j <= min(at + die, goal); j++) {
            const bool snake = rest(j) < j;
            if (bug == "never-enters-100" && j == 100) continue;
            if (bug == "marks-landing-only") {
                if (seen[j]) continue;
                seen[j] = true;
                dist[rest(j)] = dist[at] + 1;
                open.push(rest(j));
            } else if (bug == "jump-costs-a-roll" || (bug == "ignores-snakes" && snake) ||
                       (bug == "stays-on-jump" && seen[rest(j)])) {
                visit(j);
            } else if (bug != "never-rides-snake" || !snake) {
                if (bug == "optional-jumps" || (bug == "optional-ladders" && !snake)) visit(j);
                visit(rest(j));
                if (bug == "overwrites-distance" && jump_to[j]) dist[rest(j)] = dist[at] + 1;
            }
        }
    }
    return dist[goal];
}

int main(int argc, char **argv) {
    bug = argc > 1 ? argv[1] : "";
    int n, m, u = 0, v = 0;
    cin >> n >> m;
    for (int i = bug == "last-snake-unread"; i < n + m && cin >> u >> v; i++) {
        if (bug == "snakes-backwards" && u > v) swap(u, v);
        jump_to[u] = v;
    }

    if (bug == "one-sweep") cout << sweep(1);
    else if (bug == "two-sweeps") cout << sweep(2);
    else if (bug == "farthest-first") cout << farthest();
    else if (bug == "longest-ladder") cout << longest(1);
    else if (bug == "stack-for-queue") cout << search([](auto &all) { return all.end() - 1; }, false);
    else if (bug == "heap-for-queue") cout << search([](auto &all) { return min_element(all.begin(), all.end()); }, false);
    else if (bug == "counts-pops") cout << search([](auto &all) { return all.begin(); }, true);
    else if (bug == "at-most-17") cout << min(bfs(), 17);
    else if (bug == "uncatalogued") cout << bfs() + (n > 2 && m > 3);
    else if (bug == "rare") cout << bfs() + (u == 50 && v % 2 == 1);
    else cout << bfs();
}
