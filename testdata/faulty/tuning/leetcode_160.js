var snakesAndLadders = function(board) {
    const n = board.length;
    const goal = n * n - 1;
    const valueAt = (k) => {
        const r = Math.floor(k / n);
        const c = r % 2 === 0 ? k % n : n - 1 - (k % n);
        return board[n - 1 - r][c];
    };
    const state = { 0: 'open' };
    const queue = [0];
    let moves = 0;
    while (queue.length > 0) {
        for (let i = 0; i < queue.length; i++) {
            const k = queue.shift();
            if (k >= goal) return moves;
            state[k] = 'done';
            for (let d = 1; d <= 6 && k + d <= goal; d++) {
                const v = valueAt(k + d);
                const to = v === -1 ? k + d : v;
                if (state[to]) continue;
                state[to] = 'open';
                queue.push(to);
            }
        }
        moves++;
    }
    return -1;
};
