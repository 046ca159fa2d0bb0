/**
 * @param {number[][]} board
 * @return {number}
 */
var snakesAndLadders = function(board) {
    const arr = [-1].concat(...board.slice().reverse().map((row, i) => i % 2 ? [...row].reverse() : row));
    const top = arr.length - 1;

    const landOn = (x) => {
        const used = new Set();
        while (arr[x] !== -1 && !used.has(x)) {
            used.add(x);
            x = arr[x];
        }
        return x;
    };

    const cost = new Array(top + 1).fill(Number.MAX_SAFE_INTEGER);
    cost[1] = 0;
    let dirty;
    do {
        dirty = 0;
        for (let sq = 2; sq <= top; sq++) {
            // cheapest of the six squares behind
            const via = Math.min(...cost.slice(Math.max(1, sq - 6), sq)) + 1;
            const fin = landOn(sq);
            if (via < cost[fin]) {
                cost[fin] = via;
                dirty++;
            }
        }
    } while (dirty > 0);

    return cost[top] === Infinity ? -1 : cost[top];
};
