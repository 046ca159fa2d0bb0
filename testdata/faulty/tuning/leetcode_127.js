/**
 * @param {number[][]} board
 * @return {number}
 */
var snakesAndLadders = function(board) {
    const line = board.reverse().flatMap((row, i) => i % 2 ? row.reverse() : row);
    const last = line.length - 1;
    const steps = Array(line.length).fill(Infinity);

    const walk = (i, n) => {
        if (n >= steps[i]) return;
        steps[i] = n;
        if (i === last) return;
        for (let j = Math.min(i + 6, last); j > i; j--) {
            const dest = line[j] > 0 ? line[j] - 1 : j;
            if (dest < i) continue;
            walk(dest, n + 1);
        }
    };

    walk(0, 0);
    // console.log(steps)
    return steps[last] || -1;
};
