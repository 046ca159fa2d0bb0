/**
 * @param {number[][]} board
 * @return {number}
 */
var snakesAndLadders = function(board) {
    const n = board.length;
    const last = n * n;
    const lookup = (num) => {
        const row = Math.floor((num - 1) / n);
        const col = (num - 1) % n;
        return board[n - 1 - row][row % 2 ? n - 1 - col : col];
    };

    const seen = new Set([1]);
    const queue = [{ pos: 1, turns: 0 }];

    while (queue.length) {
        const { pos, turns } = queue.shift();
        if (pos === last) return turns;

        for (const roll of [1, 2, 3, 4, 5, 6]) {
            const landed = pos + roll;
            if (landed > last) break;
            const portal = lookup(landed);
            const end = portal === -1 ? landed : portal;
            if (!seen.has(end)) {
                seen.add(end);
                queue.push({ pos: end, turns: turns + 1 });
            }
            seen.add(landed);
        }
    }
    return -1;
};
