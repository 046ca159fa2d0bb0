/**
 * @param {number[][]} board
 * @return {number}
 */
var snakesAndLadders = function(board) {
    const cells = [0].concat(
        ...board.slice().reverse().map((row, i) => (i & 1 ? [...row].reverse() : row))
    );
    const last = cells.length - 1;

    const resolve = (sq) => {
        while (cells[sq] !== -1) sq = cells[sq];
        return sq;
    };

    // everything reachable within `moves` throws
    let reach = new Set([1]);
    for (let moves = 1; ; moves++) {
        const grown = new Set(reach);
        reach.forEach((sq) => {
            for (let to = sq + 1; to <= Math.min(sq + 6, last); to++) {
                grown.add(resolve(to));
            }
        });
        // console.log(moves, grown);
        if (grown.has(last)) return moves;
        if (grown.size === reach.size) return -1;
        reach = grown;
    }
};
