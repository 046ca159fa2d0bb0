// bug: It applies a jump both when rolling and again when dequeuing, so two jumps are chained in one roll.
// true: jump-into-jump unreachable too-low too-high no-route chains-jumps slip:14 slip:20
var snakesAndLadders = function(board) {
    const n = board.length;
    const move = (s) => {
        const r = Math.floor((s - 1) / n), c = (s - 1) % n;
        const v = board[n - 1 - r][r % 2 ? n - 1 - c : c];
        return v === -1 ? s : v;
    };
    const q = new Queue(), seen = new Set([1]);
    q.enqueue([1, 0]);
    while (!q.isEmpty()) {
        let [s, d] = q.dequeue();
        s = move(s);
        if (s === n * n) return d;
        for (let t = s + 1; t <= Math.min(s + 6, n * n); t++) {
            const to = move(t);
            if (seen.has(to)) continue;
            seen.add(to);
            q.enqueue([to, d + 1]);
        }
    }
    return -1;
};
