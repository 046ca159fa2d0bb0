/**
 * @param {number[][]} board
 * @return {number}
 */
var snakesAndLadders = function(board) {
    const path = [0, ...board.reverse().flatMap((r, i) => i % 2 ? r.reverse() : r)]
    const last = path.length - 1

    const spread = (spots, rolls) => {
        if (spots.has(last)) return rolls
        const next = new Set()
        spots.forEach(s => {
            path.slice(s + 1, s + 7).forEach((v, i) => next.add(v > 0 ? v : s + 1 + i))
        })
        // stuck
        if (next.size === spots.size) return -1
        return spread(next, rolls + 1)
    }

    return spread(new Set([1]), 0)
};
