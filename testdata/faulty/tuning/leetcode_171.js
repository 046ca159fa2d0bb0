/**
 * @param {number[][]} board
 * @return {number}
 */
var snakesAndLadders = function(board) {
    const n = board.length, end = n * n;
    const valueAt = (s) => {
        const r = Math.floor((s - 1) / n), c = (s - 1) % n;
        return board[n - 1 - r][r & 1 ? n - 1 - c : c];
    };
    const seen = new Uint8Array(end + 1);
    seen[1] = 1;

    const step = (layer, moves) => {
        if (!layer.length) return -1;
        if (layer.includes(end)) return moves;
        const next = [];
        for (const cur of layer) {
            for (let s = cur + 1; s <= Math.min(cur + 6, end); s++) {
                if (seen[s]) continue;
                seen[s] = 1;
                const v = valueAt(s);
                if (v === -1) next.push(s);
                else if (!seen[v]) {
                    seen[v] = 1;
                    next.push(v);
                }
            }
        }
        return step(next, moves + 1);
    };

    return step([1], 0);
};
