var snakesAndLadders = function(board) {
    var n = board.length;
    var target = n * n;

    function lookup(square) {
        var band = Math.ceil(square / n);
        var row = board[n - band];
        if (band % 2 == 0) {
            row = row.reverse();
        }
        return row[square - (band - 1) * n - 1];
    }

    var dist = new Array(target + 1).fill(Infinity);
    dist[1] = 0;
    var list = [1];
    for (var p = 0; p < list.length; p++) {
        var from = list[p];
        for (var s = from + 1; s <= from + 6 && s <= target; s++) {
            var val = lookup(s);
            var to = val == -1 ? s : val;
            if (dist[to] > dist[from] + 1) {
                dist[to] = dist[from] + 1;
                list.push(to);
            }
        }
    }
    return dist[target] == Infinity ? -1 : dist[target];
};
