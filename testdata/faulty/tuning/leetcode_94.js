/**
 * @param {number[][]} board
 * @return {number}
 */
var snakesAndLadders = function(board) {
    const cells = [...board].reverse().map((row, i) => i % 2 ? [...row].reverse() : row).flat();
    const last = cells.length - 1;
    const dp = Array(cells.length).fill(Infinity);
    dp[0] = 0;

    const passes = cells.filter(c => c > 0).length + 1;
    for (let p = 0; p < passes; p++) {
        for (let i = 1; i <= last; i++) {
            const rolls = Math.min(...dp.slice(Math.max(0, i - 6), i)) + 1;
            const stop = cells[i] === -1 ? i : Math.min(cells[i], last);
            if (rolls < dp[stop]) dp[stop] = rolls;
        }
    }

    return dp[last] || -1;
};
