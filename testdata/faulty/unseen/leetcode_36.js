/**
 * @param {number[][]} board
 * @return {number}
 */
var snakesAndLadders = function(board) {
    const line = [...board].reverse().flatMap((row, i) => i % 2 ? [...row].reverse() : row);
    const end = line.length;
    const closed = new Set();
    const open = [[0, 1]];

    while (open.length) {
        open.sort();
        const [cost, pos] = open.shift();
        if (pos === end) return cost;
        if (closed.has(pos)) continue;
        closed.add(pos);

        line.slice(pos, pos + 6).forEach((v, i) => {
            const to = v === -1 ? pos + i + 1 : v;
            if (!closed.has(to)) open.push([cost + 1, to]);
        });
    }
    return -1;
};
