/**
 * @param {number[][]} board
 * @return {number}
 */
var snakesAndLadders = function(board) {
    const n = board.length;
    const lookup = (square) => {
        const level = Math.round((square - 1) / n);
        const offset = (square - 1) % n;
        const col = level % 2 ? n - 1 - offset : offset;
        return board[n - 1 - level]?.[col] ?? -1;
    };

    const seen = new Set([1]);
    let current = [1];
    for (let moves = 1; current.length > 0; moves++) {
        const upcoming = [];
        for (const square of current) {
            for (let s = square + 1; s <= Math.min(square + 6, n * n); s++) {
                const dest = lookup(s) === -1 ? s : lookup(s);
                if (dest === n * n) return moves;
                if (!seen.has(dest)) {
                    seen.add(dest);
                    upcoming.push(dest);
                }
            }
        }
        current = upcoming;
    }
    return -1;
};
