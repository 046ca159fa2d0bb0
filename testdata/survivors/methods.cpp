// Solves by the method that its first argument names. Most have a limit, the second argument, and
// are right if that is large enough. It reads the input of any of the three sites.
// Further arguments choose variants, where a method has them: `pop`, `starts` and `down`.
#include <algorithm>
#include <deque>
#include <functional>
#include <iostream>
#include <map>
#include <numeric>
#include <queue>
#include <set>
#include <sstream>
#include <string>
#include <vector>

using namespace std;
using Table = vector<int>;

const int FAR = 1000000;
int goal, limit;
Table to;
set<string> variants;

int last(int at) { return min(at + 6, goal); }
bool ladder(int square) { return to[square] > square; }
bool snake(int square) { return to[square] < square; }

Table landings(int at) {
    Table squares(last(at) - at);
    iota(squares.begin(), squares.end(), at + 1);
    if (variants.count("down")) reverse(squares.begin(), squares.end());
    return squares;
}

Table unreached() {
    Table best(goal + 1, FAR);
    best[1] = 0;
    return best;
}

// ---- Dynamic programming

void roll_from(Table& best, int at) {
    for (int s = at + 1; s <= last(at); s++) best[to[s]] = min(best[to[s]], best[at] + 1);
}

void sweep(Table& best) {
    for (int at = 1; at < goal; at++) roll_from(best, at);
}

Table settle(Table best) {
    for (Table before; before != best; sweep(best)) before = best;
    return best;
}

int sweeps(int count) {
    Table best = unreached();
    while (count--) sweep(best);
    return best[goal];
}

int sweep_per_ladder() {
    int count = limit;
    for (int s = 1; s < goal; s++) count += ladder(s);
    return sweeps(count);
}

int sweeps_from_goal() {
    Table left(goal + 1, FAR);
    left[goal] = 0;
    for (int i = 0; i < limit; i++)
        for (int at = goal - 1; at >= 1; at--)
            for (int s = at + 1; s <= last(at); s++) left[at] = min(left[at], left[to[s]] + 1);
    return left[1];
}

int sweeps_both_ways() {
    Table best = unreached();
    for (int i = 0; i < limit; i++) {
        sweep(best);
        for (int at = goal - 1; at >= 1; at--) roll_from(best, at);
    }
    return best[goal];
}

// Stops once the goal's count has stood still, though others are still falling.
int goal_stands_still() {
    Table best = unreached();
    for (int i = 0, same = 0; same < limit && i < goal; i++) {
        int before = best[goal];
        sweep(best);
        same = before < FAR && before == best[goal] ? same + 1 : 0;
    }
    return best[goal];
}

// Goes back to a snake's tail when its count falls, but only so often for each snake.
int rewinds() {
    Table best = unreached(), times(goal + 1);
    for (int at = 1, next; at < goal; at = next) {
        next = at + 1;
        for (int s = at + 1; s <= last(at); s++) {
            if (best[at] + 1 >= best[to[s]]) continue;
            best[to[s]] = best[at] + 1;
            if (to[s] < at && times[s]++ < limit) next = min(next, to[s]);
        }
    }
    return best[goal];
}

// Of several snakes in one roll, goes back for only the first, or only the last.
int rewinds_for_one(bool first) {
    Table best = unreached();
    for (int at = 1, next; at < goal; at = next) {
        next = at + 1;
        for (int s = at + 1; s <= last(at); s++) {
            if (best[at] + 1 >= best[to[s]]) continue;
            best[to[s]] = best[at] + 1;
            if (to[s] < at && (!first || next > at)) next = to[s];
        }
    }
    return best[goal];
}

// Takes it that rolling ones would get to any plain square.
int starts_from_ones() {
    if (settle(unreached())[goal] >= FAR) return FAR;
    Table best = unreached();
    for (int s = 2; s <= goal; s++)
        if (to[s] == s) best[s] = s - 1;
    return settle(best)[goal];
}

// Looks back from the goal in a table where a square that was not reached holds 0.
int unreached_is_zero() {
    Table best = settle(unreached());
    if (best[goal] >= FAR || count(to.begin(), to.end(), goal) > 1) return best[goal];
    for (int s = max(1, goal - 6); s < goal; s++)
        if (to[s] == s && best[s] >= FAR) return 1;
    return best[goal];
}

// ---- Searches with a cap

// `tally` gives the new count of something after landing on a square.
int capped(function<int(int, int)> tally) {
    map<pair<int, int>, int> rolls{{{1, 0}, 0}};
    for (deque<pair<int, int>> open{{1, 0}}; !open.empty(); open.pop_front()) {
        auto [at, so_far] = open.front();
        if (at == goal) return rolls[open.front()];
        for (int s = at + 1; s <= last(at); s++) {
            pair<int, int> next{to[s], tally(s, so_far)};
            if (next.second <= limit && rolls.emplace(next, rolls[open.front()] + 1).second)
                open.push_back(next);
        }
    }
    return FAR;
}

// Depth first, going on only where it improves a count, and only so deep.
int depth_cap() {
    Table best = unreached();
    function<void(int)> visit = [&](int at) {
        for (int s = last(at); s > at && best[at] < limit; s--) {
            if (best[at] + 1 >= best[to[s]]) continue;
            best[to[s]] = best[at] + 1;
            visit(to[s]);
        }
    };
    visit(1);
    return best[goal];
}

int ring_queue() {
    Table best = unreached(), ring(limit, 1);
    for (int head = 0, tail = 1; head != tail;) {
        int at = ring[head];
        head = (head + 1) % limit;
        for (int s : landings(at)) {
            if (best[to[s]] < FAR) continue;
            best[to[s]] = best[at] + 1;
            ring[tail] = to[s];
            tail = (tail + 1) % limit;
        }
    }
    return best[goal];
}

// A queue in an array that is too short. When it is full, a push is dropped or takes the oldest slot.
int short_queue(bool drops) {
    bool on_pop = variants.count("pop"), starts = variants.count("starts");
    vector<pair<int, int>> slots(limit, {1, 0});
    Table seen(goal + 1);
    seen[1] = !on_pop;
    for (int head = 0, tail = 1; head < tail;) {
        auto [at, rolls] = slots[head++ % limit];
        if (on_pop && seen[at]++) continue;
        for (int s : landings(starts ? to[at] : at)) {
            if (to[s] == goal) return rolls + 1;
            int next = starts ? s : to[s];
            if (seen[next] || (drops && tail - head == limit)) continue;
            seen[next] = !on_pop;
            slots[tail++ % limit] = {next, rolls + 1};
        }
    }
    return FAR;
}

// Queues a square again when its count falls, but only so often. `pick` chooses the next to leave.
// With `starts`, a jump's start waits its turn too, as the square's negative.
int requeues(function<Table::iterator(Table&)> pick) {
    map<int, int> best{{1, 0}}, times;
    Table open{1};
    auto reach = [&](int s, int rolls) {
        if (best.count(s) && best[s] <= rolls) return;
        best[s] = rolls;
        if (times[s]++ <= limit) open.push_back(s);
    };
    while (!open.empty()) {
        auto place = pick(open);
        int at = *place;
        open.erase(place);
        if (at < 0) reach(to[-at], best[at]);
        else
            for (int s : landings(at))
                reach(variants.count("starts") && to[s] != s ? -s : to[s], best[at] + 1);
    }
    return best.count(goal) ? best[goal] : FAR;
}

bool is_lower(int a, int b) { return abs(a) < abs(b); }
Table::iterator oldest(Table& open) { return open.begin(); }
Table::iterator newest(Table& open) { return open.end() - 1; }
Table::iterator lowest(Table& open) { return min_element(open.begin(), open.end(), is_lower); }
Table::iterator highest(Table& open) { return max_element(open.begin(), open.end(), is_lower); }

// Depth first, going on from a square whenever it improves, but only so often.
int revisits() {
    Table best = unreached(), times(goal + 1);
    function<void(int)> visit = [&](int at) {
        for (int s : landings(at)) {
            if (best[at] + 1 >= best[to[s]]) continue;
            best[to[s]] = best[at] + 1;
            if (times[to[s]]++ <= limit) visit(to[s]);
        }
    };
    visit(1);
    return best[goal];
}

// A*, which takes it that no roll gains more than the limit.
int a_star() {
    Table best = unreached();
    priority_queue<pair<int, int>> open;
    for (open.emplace(0, 1); !open.empty() && open.top().second != goal;) {
        int at = open.top().second;
        open.pop();
        for (int s = at + 1; s <= last(at); s++) {
            if (best[at] + 1 >= best[to[s]]) continue;
            best[to[s]] = best[at] + 1;
            open.emplace(-best[to[s]] - (goal - to[s] + limit - 1) / limit, to[s]);
        }
    }
    return best[goal];
}

// ---- Pruning

// Breadth first, with only the rolls that `tries` allows, and each level cut down by `trim`.
int search(function<bool(int, int)> tries, function<void(Table&)> trim) {
    Table seen(goal + 1), level{1};
    seen[1] = 1;
    for (int rolls = 1; !level.empty(); rolls++) {
        Table next;
        for (int at : level)
            for (int s : landings(at))
                if (tries(at, s) && !seen[to[s]]++) next.push_back(to[s]);
        if (seen[goal]) return rolls;
        trim(level = next);
    }
    return FAR;
}

int trying(function<bool(int, int)> tries) { return search(tries, [](Table&) {}); }
int trimming(function<void(Table&)> trim) { return search([](int, int) { return true; }, trim); }

void cut(Table& level) { level.resize(min<int>(level.size(), limit)); }

void cut_to_farthest(Table& level) {
    sort(level.rbegin(), level.rend());
    cut(level);
}

// Of the jumps of one kind in a roll, tries only those that end highest, or lowest.
int best_few(bool (*is_kind)(int), int sign) {
    return trying([=](int at, int s) {
        int better = 0;
        for (int other = at + 1; other <= last(at); other++)
            better += is_kind(other) && sign * to[other] > sign * to[s];
        return !is_kind(s) || better < limit;
    });
}

bool leads_to_a_jump(int, int s) {
    for (int next = to[s] + 1; next <= min(goal, to[s] + limit); next++)
        if (next != s && to[next] != next) return true;
    return !snake(s);
}

// Gives up when so many rolls have got no farther.
int gives_up() {
    int farthest = 1, idle = 0;
    return trimming([&](Table& level) {
        idle++;
        for (int s : level)
            if (s > farthest) farthest = s, idle = 0;
        if (idle > limit) level.clear();
    });
}

// Says -1 only for six snakes in a row that no ladder crosses.
int looks_for_walls() {
    for (int first = 2; first + 5 < goal; first++) {
        bool closed = true;
        for (int s = first; s < first + 6; s++) closed &= to[s] < first;
        for (int s = 2; s < first; s++) closed &= to[s] < first + 6;
        if (closed) return FAR;
    }
    return min(settle(unreached())[goal], goal);
}

const map<string, function<int()>> METHODS = {
    {"sweeps", [] { return sweeps(limit); }},
    {"sweep-per-ladder", sweep_per_ladder},
    {"sweeps-from-goal", sweeps_from_goal},
    {"sweeps-both-ways", sweeps_both_ways},
    {"goal-stands-still", goal_stands_still},
    {"rewinds", rewinds},
    {"rewinds-for-first", [] { return rewinds_for_one(true); }},
    {"rewinds-for-last", [] { return rewinds_for_one(false); }},
    {"starts-from-ones", starts_from_ones},
    {"unreached-is-zero", unreached_is_zero},
    {"most-snakes", [] { return capped([](int s, int n) { return n + snake(s); }); }},
    {"most-ladders", [] { return capped([](int s, int n) { return n + ladder(s); }); }},
    {"depth-cap", depth_cap},
    {"ring-queue", ring_queue},
    {"overwriting-queue", [] { return short_queue(false); }},
    {"dropping-queue", [] { return short_queue(true); }},
    {"requeues-oldest", [] { return requeues(oldest); }},
    {"requeues-newest", [] { return requeues(newest); }},
    {"requeues-lowest", [] { return requeues(lowest); }},
    {"requeues-highest", [] { return requeues(highest); }},
    {"revisits", revisits},
    {"a-star", a_star},
    {"level-size", [] { return trimming(cut); }},
    {"beam", [] { return trimming(cut_to_farthest); }},
    {"gives-up", gives_up},
    {"highest-ladders", [] { return best_few(ladder, 1); }},
    {"highest-snakes", [] { return best_few(snake, 1); }},
    {"lowest-snakes", [] { return best_few(snake, -1); }},
    {"longest-snake", [] { return trying([](int, int s) { return s - to[s] <= limit; }); }},
    {"snake-to-a-jump", [] { return trying(leads_to_a_jump); }},
    {"highest-rolls",
     [] { return trying([](int at, int s) { return to[s] != s || s > at + 6 - limit || s == goal; }); }},
    {"looks-for-walls", looks_for_walls},
};

// ---- Input

void new_board(int squares) {
    to.resize((goal = squares) + 1);
    iota(to.begin(), to.end(), 0);
}

void read_jumps(int count) {
    for (int from; count-- && cin >> from;) cin >> to[from];
}

void read_matrix(string line) {
    int side = count(line.begin(), line.end(), '[') - 1;
    replace_if(line.begin(), line.end(), [](char c) { return c == '[' || c == ']' || c == ','; }, ' ');
    istringstream cells(line);
    new_board(side * side);
    for (int row = side - 1; row >= 0; row--)
        for (int column = 0, end; column < side && cells >> end; column++)
            if (end != -1) to[row * side + (row % 2 ? side - column : column + 1)] = end;
}

int main(int argc, char** argv) {
    variants.insert(argv + 3, argv + argc);
    limit = stoi(argv[2]);
    auto answer = [&] {
        int rolls = METHODS.at(argv[1])();
        cout << (rolls < FAR ? rolls : -1) << "\n";
    };
    string line;
    getline(cin, line);
    istringstream header(line);
    int first, second;
    if (!(header >> first)) {
        do read_matrix(line), answer();
        while (getline(cin, line));
    } else if (header >> second) {
        new_board(100), read_jumps(first + second), answer();
    } else {
        while (first--) {
            new_board(100);
            for (int list = 0, count; list < 2 && cin >> count; list++) read_jumps(count);
            answer();
        }
    }
}
