class Queue {
    constructor() { this.items = []; this.head = 0; }
    add(x) { this.items.push(x); }
    take() { return this.items[this.head++]; }
    get length() { return this.items.length - this.head; }
}

var snakesAndLadders = function(board) {
    var n = board.length, visited = {}, q = new Queue();
    q.add({ pos: 1, moves: 0 });
    while (q.length) {
        var { pos, moves } = q.take();
        if (visited[pos]) continue;
        visited[pos] = true;
        console.log(pos, moves);
        if (pos == n * n) return moves;
        for (var s = pos + 1; s <= pos + 6 && s <= n * n; s++) {
            var v = lookup(board, s);
            q.add({ pos: v == -1 ? s : v, moves: moves + 1 });
        }
    }
    return -1;
};

function lookup(board, s) {
    var n = board.length, r = ~~((s - 1) / n), c = (s - 1) % n;
    return board[n - r - 1][r & 1 ? n - c - 1 : c];
}
