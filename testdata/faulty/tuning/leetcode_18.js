/**
 * @param {number[][]} board
 * @return {number}
 */
var snakesAndLadders = function(board) {
    const n = board.length;
    const target = n * n;
    const cell = (s) => {
        const r = Math.floor((s - 1) / n);
        const c = (s - 1) % n;
        return board[n - 1 - r][r % 2 === 0 ? c : n - 1 - c];
    };

    const visited = new Set([1]);
    const queue = [{ square: 1, moves: 0 }];
    while (queue.length > 0) {
        const { square, moves } = queue.shift();
        for (let i = 1; i <= 6 && square + i <= target; i++) {
            let next = square + i;
            if (next === target) return moves + 1;
            if (cell(next) !== -1) next = cell(next);
            if (!visited.has(next)) {
                visited.add(next);
                queue.push({ square: next, moves: moves + 1 });
            }
        }
    }
    return -1;
};
