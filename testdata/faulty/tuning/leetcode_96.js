var snakesAndLadders = function(board) {
    let size = board.length;
    let cells = [...board].reverse().map((row, i) => i % 2 ? [...row].reverse() : row).flat();
    cells.unshift(0);
    let target = cells.length - 1;
    let done = new Array(target + 1).fill(false);
    let pq = [[0, 1]];
    let res = -1;

    const add = (moves, sq) => {
        if (done[sq]) return;
        if (pq.some(e => e[1] === sq && e[0] <= moves)) return;
        pq.push([moves, sq]);
        pq.sort();
    };

    while (pq.length) {
        let [moves, sq] = pq.shift();
        if (done[sq]) continue;
        done[sq] = true;
        if (sq === target) {
            res = moves;
            break;
        }
        let hi = Math.min(sq + 6, target);
        for (let nx = hi; nx > sq; nx--) {
            if (cells[nx] === -1) {
                add(moves + 1, nx);
            } else {
                add(moves + 1, cells[nx]);
            }
        }
    }
    return res;
};
