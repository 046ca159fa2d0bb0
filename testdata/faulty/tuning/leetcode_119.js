/**
 * @param {number[][]} board
 * @return {number}
 */
var snakesAndLadders = function(board) {
    const n = board.length;
    const last = n * n;
    const rows = board.slice().reverse();
    const squares = [0].concat(...rows);
    const best = new Array(last + 1).fill(Infinity);
    let calls = 0;

    const walk = (pos, rolls) => {
        calls++;
        if (rolls >= best[pos]) return;
        best[pos] = rolls;
        if (pos === last) return;

        if (squares[pos] !== -1 && squares[pos] !== pos) {
            walk(squares[pos], rolls);
            return;
        }
        let d = 7;
        while (--d) {
            if (pos + d <= last) walk(pos + d, rolls + 1);
        }
    };

    walk(1, 0);
    // console.log(calls, best)
    return best[last] === Infinity ? -1 : best[last];
};
