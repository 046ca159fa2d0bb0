/**
 * @param {number[][]} board
 * @return {number}
 */
var snakesAndLadders = function(board) {
    const n = board.length;
    const cells = [...board].reverse().flatMap((row, i) => i % 2 ? [...row].reverse() : row);
    const best = cells.map(() => Infinity);

    const visit = (idx, moves) => {
        if (moves >= best[idx]) return;
        best[idx] = moves;
        for (let step = n; step >= 1; step--) {
            const k = idx + step;
            if (k >= cells.length) continue;
            visit(cells[k] > 0 ? cells[k] - 1 : k, moves + 1);
        }
    };

    visit(0, 0);
    const res = best[cells.length - 1];
    return res === Infinity ? -1 : res;
};
