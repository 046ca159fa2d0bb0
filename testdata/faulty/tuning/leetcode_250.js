/**
 * @param {number[][]} board
 * @return {number}
 */
var snakesAndLadders = function(board) {
    const cells = board
        .slice()
        .reverse()
        .map((row, i) => (i % 2 ? [...row].reverse() : row))
        .flat();
    const last = cells.length - 1;
    const dp = new Array(cells.length).fill(Infinity);
    dp[0] = 0;

    for (let i = 0; i < last; i++) {
        if (dp[i] === Infinity) continue;
        [1, 2, 3, 4, 5, 6].forEach(roll => {
            if (i + roll > last) return;
            const to = cells[i + roll] > 0 ? cells[i + roll] - 1 : i + roll;
            dp[to] = Math.min(dp[to], dp[i] + 1);
        });
    }

    return Number.isFinite(dp[last]) ? dp[last] : -1;
};
