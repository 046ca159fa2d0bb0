/**
 * @param {number[][]} board
 * @return {number}
 */
var snakesAndLadders = function(board) {
    const flat = board
        .reverse()
        .map((row, i) => (i % 2 ? row.reverse() : row))
        .flat();
    const total = flat.length;

    // left[i] = rolls still needed from index i
    const left = new Array(total).fill(Infinity);
    left[total - 1] = 0;

    for (let pass = 0; pass < total; pass++) {
        let improved = false;
        for (let i = total - 2; i >= 0; i--) {
            const options = flat
                .slice(i + 1, i + 7)
                .map((cell, k) => (cell === -1 ? left[i + 1 + k] : left[cell]));
            const best = 1 + Math.min(...options);
            if (best < left[i]) {
                left[i] = best;
                improved = true;
            }
        }
        if (!improved) break;
    }

    return left[0] === Infinity ? -1 : left[0];
};
