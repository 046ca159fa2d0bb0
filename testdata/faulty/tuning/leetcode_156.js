function buildMoves(board) {
    let n = board.length;
    let flat = [-1];
    for (let i = 0; i < n; i++) {
        let row = board[n - 1 - i].slice();
        if (i % 2 == 1) row.reverse();
        flat = flat.concat(row);
    }
    let moves = new Map();
    for (let s = 1; s <= n * n; s++) {
        let list = [];
        for (let t = s + 1; t <= Math.min(s + 6, n * n); t++) {
            list.push(flat[t] == -1 ? t : flat[t]);
        }
        moves.set(s, list);
    }
    return moves;
}

var snakesAndLadders = function(board) {
    let moves = buildMoves(board);
    let beginSet = new Set([1]);
    let endSet = new Set([moves.size]);
    let used = new Set([1, moves.size]);
    let depth = 0;
    while (beginSet.size && endSet.size) {
        if (beginSet.size > endSet.size) {
            [beginSet, endSet] = [endSet, beginSet];
        }
        depth++;
        let temp = new Set();
        for (let s of beginSet) {
            for (let t of moves.get(s)) {
                if (endSet.has(t)) return depth;
                if (!used.has(t)) {
                    used.add(t);
                    temp.add(t);
                }
            }
        }
        beginSet = temp;
    }
    return -1;
};
