/**
 * @param {number[][]} board
 * @return {number}
 */
var snakesAndLadders = function (board) {
    let n = board.length
    let arr = [0]
    for (let i = n - 1, flip = false; i >= 0; i--, flip = !flip) {
        for (let j = 0; j < n; j++) {
            arr.push(board[i][flip ? n - j - 1 : j])
        }
    }

    let dp = new Array(n * n + 1).fill(Infinity)
    dp[1] = 0
    for (let i = 1; i < n * n; i++) {
        for (let k = 1; k <= 6; k++) {
            if (i + k > n * n) break
            let dest = arr[i + k] > 0 ? arr[i + k] : i + k
            if (dp[i] + 1 < dp[dest]) {
                dp[dest] = dp[i] + 1
            }
        }
    }
    return dp[n * n]
};
