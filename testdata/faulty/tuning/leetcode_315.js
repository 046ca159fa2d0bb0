/**
 * @param {number[][]} board
 * @return {number}
 */
var snakesAndLadders = function(board) {
    const n = board.length
    const seen = new Set([1])

    const lookup = (sq) => {
        const level = Math.floor(sq / n)
        const offset = (sq - 1) % n
        return board[n - 1 - level][level % 2 ? n - 1 - offset : offset]
    }

    const wave = (squares, rolls) => {
        if (!squares.length) return -1
        const upcoming = []
        for (const sq of squares) {
            for (let die = 1; die <= 6 && sq + die <= n * n; die++) {
                let landed = sq + die
                if (landed === n * n) return rolls + 1
                if (lookup(landed) > 0) landed = lookup(landed)
                if (!seen.has(landed)) {
                    seen.add(landed)
                    upcoming.push(landed)
                }
            }
        }
        return wave(upcoming, rolls + 1)
    }

    return wave([1], 0)
};
