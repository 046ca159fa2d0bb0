/**
 * @param {number[][]} board
 * @return {number}
 */
var snakesAndLadders = function(board) {
    const n = board.length
    const sq = [null]
    for (let i = 0; i < n; i++) {
        const row = [...board[n - 1 - i]]
        if (i % 2) row.reverse()
        sq.push(...row)
    }

    // left[i] -> rolls left from square i
    const left = Array(n * n + 1).fill(Infinity)
    left[n * n] = 0

    let changed = true
    while (changed) {
        for (let i = n * n - 1; i >= 1; i--) {
            const old = left[i]
            for (let j = i + 1; j <= i + 6 && j <= n * n; j++) {
                left[i] = Math.min(left[i], 1 + left[sq[j] > 0 ? sq[j] : j])
            }
            changed = left[i] !== old
        }
    }
    return isFinite(left[1]) ? left[1] : -1
};
