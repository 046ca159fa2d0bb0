// bug: The level loop stops only when the last square is reached, so it spins forever when there is no route.
// true: never-ends never-ends:6 unreachable
var snakesAndLadders = function(board) {
    const n = board.length, seen = new Set([1]);
    let level = [1], rolls = 0;
    while (!seen.has(n * n)) {
        const next = [];
        level.forEach(s => {
            for (let t = s; t < Math.min(s + 6, n * n); t++) {
                const r = (t / n) | 0;
                const v = board[n - 1 - r][r % 2 ? n - 1 - t % n : t % n];
                const to = v < 0 ? t + 1 : v;
                if (!seen.has(to)) {
                    seen.add(to);
                    next.push(to);
                }
            }
        });
        level = next;
        rolls++;
    }
    return rolls;
};
