/**
 * @param {number[][]} board
 * @return {number}
 */
var snakesAndLadders = function(board) {
    const n = board.length;
    const seen = new Set([1]);
    const q = new Queue();
    q.enqueue(1);
    for (let moves = 0; !q.isEmpty(); moves++) {
        for (let k = q.size(); k > 0; k--) {
            if (q.front() === n * n) return moves;
            const cur = q.dequeue();
            for (let s = cur + 1; s <= Math.min(cur + 6, n * n); s++) {
                const r = Math.floor((s - 1) / n), c = (s - 1) % n;
                const v = board[n - 1 - r][r % 2 ? n - 1 - c : c];
                const to = v === -1 ? s : v;
                if (!seen.has(to)) {
                    seen.add(to);
                    q.enqueue(to);
                }
            }
        }
    }
    return -1;
};
