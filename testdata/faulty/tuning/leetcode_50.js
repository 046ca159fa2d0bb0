/**
 * @param {number[][]} board
 * @return {number}
 */
var snakesAndLadders = function (board) {
    const line = [0].concat(
        ...[...board].reverse().map((row, i) => (i % 2 ? [...row].reverse() : row))
    );
    const end = line.length - 1;
    const best = line.map(() => Infinity);
    best[1] = 0;

    for (let at = 1; at < end; at++) {
        let rewind = Infinity;
        for (let die = 1; die <= 6 && at + die <= end; die++) {
            const to = line[at + die] > 0 ? line[at + die] : at + die;
            if (best[at] + 1 < best[to]) {
                best[to] = best[at] + 1;
                if (to < at) rewind = Math.min(rewind, to);
            }
        }
        if (rewind < at) at = rewind;
    }
    return best[end] === Infinity ? -1 : best[end];
};
