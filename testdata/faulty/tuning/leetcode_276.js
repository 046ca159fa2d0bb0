/**
 * @param {number[][]} board
 * @return {number}
 */
var snakesAndLadders = function(board) {
    const n = board.length;
    const getPos = (num) => {
        const r = Math.floor((num - 1) / n);
        const c = (num - 1) % n;
        return [n - r - 1, r % 2 ? n - c - 1 : c];
    };

    const visited = new Set([1]);
    const queue = [[1, 0]];
    while (queue.length) {
        const [curr, moves] = queue.shift();
        if (curr === n * n) return moves;
        for (let i = 1; i <= 6 && curr + i <= n * n; i++) {
            let next = curr + i;
            if (visited.has(next)) continue;
            visited.add(next);
            const [r, c] = getPos(next);
            if (board[r][c] !== -1) {
                next = board[r][c];
                visited.add(next);
            }
            queue.push([next, moves + 1]);
        }
    }
    return -1;
};
