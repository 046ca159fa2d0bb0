/**
 * @param {number[][]} board
 * @return {number}
 */
var snakesAndLadders = function(board) {
    const cells = [0, ...board.slice().reverse().flatMap((row, i) => i % 2 ? [...row].reverse() : row)];
    const goal = cells.length - 1;
    const done = new Set();
    const pq = [[0, 1]]; // [moves, cell]

    while (pq.length) {
        pq.sort();
        const [moves, cell] = pq.shift();
        if (cell === goal) return moves;
        if (done.has(cell)) continue;
        done.add(cell);

        for (let i = cell + 1; i <= Math.min(cell + 6, goal); i++) {
            const to = cells[i] === -1 ? i : cells[i];
            if (!done.has(to)) pq.push([moves + 1, to]);
        }
    }
    return -1;
};
