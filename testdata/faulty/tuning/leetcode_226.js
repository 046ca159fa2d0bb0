var snakesAndLadders = function(board) {
    let n = board.length
    let steps = new Array(n).fill(new Array(n).fill(Infinity))

    function getRC(num) {
        let r = Math.floor((num - 1) / n)
        let c = (num - 1) % n
        if (r % 2 == 1) c = n - c - 1
        return [n - r - 1, c]
    }

    function walk(num, used) {
        let [r, c] = getRC(num)
        if (steps[r][c] <= used) return
        steps[r][c] = used
        for (let d = 6; d > 0; d--) {
            if (num + d > n * n) continue
            let [r2, c2] = getRC(num + d)
            if (board[r2][c2] != -1) {
                walk(board[r2][c2], used + 1)
            } else {
                walk(num + d, used + 1)
            }
        }
    }

    walk(1, 0)
    // console.table(steps)
    let [er, ec] = getRC(n * n)
    return steps[er][ec]
};
