/**
 * @param {number[][]} board
 * @return {number}
 */
var snakesAndLadders = function(board) {
    const cells = [0];
    [...board].reverse().forEach((row, i) => {
        cells.push(...(i % 2 ? [...row].reverse() : row));
    });
    const last = cells.length - 1;
    const seen = new Set([1]);
    const todo = [{ at: 1, rolls: 0 }];

    while (todo.length) {
        const { at, rolls } = todo.shift();
        if (at === last) return rolls;
        for (const face of [1, 2, 3, 4, 5, 6]) {
            let spot = at + face;
            if (spot > last || seen.has(spot)) continue;
            if (cells[spot] > 0) spot = cells[spot];
            if (!seen.has(spot)) {
                seen.add(spot);
                todo.push({ at: spot, rolls: rolls + 1 });
            }
        }
    }
    return -1;
};
