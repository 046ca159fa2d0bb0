/**
 * @param {number[][]} board
 * @return {number}
 */
var snakesAndLadders = function(board) {
    const n = board.length;
    const cells = [];
    for (let r = 0; r < n; r++) {
        const row = board[n - 1 - r].slice();
        if (r & 1) row.reverse();
        for (const v of row) cells.push(v - 1);
    }
    const end = cells.length - 1;

    // can[i]: we can be on i after exactly k rolls
    let can = Array(end + 1).fill(false);
    can[0] = true;

    for (let k = 1; k <= Math.ceil(end / 6) + 1; k++) {
        const nextCan = Array(end + 1).fill(false);
        for (let i = 0; i < end; i++) {
            if (!can[i]) continue;
            for (let j = i + 1; j <= i + 6 && j <= end; j++) {
                if (cells[j] > 0) nextCan[cells[j]] = true;
                else nextCan[j] = true;
            }
        }
        if (nextCan[end]) return k;
        can = nextCan;
    }
    return -1;
};
