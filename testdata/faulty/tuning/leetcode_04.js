/**
 * @param {number[][]} board
 * @return {number}
 */
var snakesAndLadders = function(board) {
    const n = board.length;
    const getValue = (num) => {
        const row = Math.floor((num - 1) / n);
        let col = (num - 1) % n;
        if (row % 2) col = n - 1 - col;
        return board[row][col];
    };

    const dist = { 1: 0 };
    const queue = [1];
    for (const cur of queue) {
        if (cur === n * n) return dist[cur];
        for (let i = 1; i <= 6 && cur + i <= n * n; i++) {
            const val = getValue(cur + i);
            const next = val === -1 ? cur + i : val;
            if (dist[next] === undefined) {
                dist[next] = dist[cur] + 1;
                queue.push(next);
            }
        }
    }
    return -1;
};
