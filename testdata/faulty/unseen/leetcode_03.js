/**
 * @param {number[][]} board
 * @return {number}
 */
var snakesAndLadders = function(board) {
    const n = board.length;
    let cells = [0];
    [...board].reverse().forEach((row, i) => {
        cells = cells.concat(i % 2 === 0 ? row : [...row].reverse());
    });

    const visited = new Array(n * n + 1).fill(false);
    const queue = [1];
    visited[1] = true;
    let moves = 0;

    while (queue.length) {
        for (let i = 0; i < queue.length; i++) {
            const cur = queue.shift();
            if (cur === n * n) return moves;

            for (let d = 1; d <= 6 && cur + d <= n * n; d++) {
                const next = cells[cur + d] === -1 ? cur + d : cells[cur + d];
                if (visited[next]) continue;
                visited[next] = true;
                queue.push(next);
            }
        }
        moves++;
    }
    return -1;
};
