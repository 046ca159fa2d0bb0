/**
 * @param {number[][]} board
 * @return {number}
 */
var snakesAndLadders = function(board) {
    const n = board.length
    const last = n * n
    const arr = [0, ...board.slice().reverse().flatMap((r, i) => i % 2 ? [...r].reverse() : r)]

    // dp[m][s] = can be on s after m moves
    const dp = Array.from({length: last + 1}, () => new Uint8Array(last + 1))
    dp[0][1] = 1

    for (let m = 1; m <= last; m++) {
        for (let s = 1; s < last; s++) {
            if (!dp[m - 1][s]) continue
            for (let roll = 1; roll <= n; roll++) {
                let t = s + roll
                if (t === last) return m
                if (t > last) break
                if (arr[t] !== -1) t = arr[t]
                dp[m][t] = 1
            }
        }
    }
    // console.table(dp)
    return -1
};
