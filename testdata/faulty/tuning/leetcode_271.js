function toLine(board) {
    var line = [0];
    var backwards = false;
    for (var r = board.length - 1; r >= 0; r--) {
        for (var c = 0; c < board.length; c++) {
            line.push(board[r][backwards ? board.length - 1 - c : c]);
        }
        backwards = !backwards;
    }
    return line;
}

var snakesAndLadders = function(board) {
    var line = toLine(board);
    var end = line.length - 1;
    var left = new Array(end + 1).fill(Infinity);
    left[end] = 0;

    var changed;
    do {
        changed = false;
        for (var s = end - 1; s >= 1; s--) {
            var options = [];
            for (var t = s + 1; t <= s + 6 && t <= end; t++) {
                options.push(left[line[t] == -1 ? t : line[t]]);
            }
            var better = 1 + Math.min.apply(null, options);
            changed = better < left[s];
            left[s] = Math.min(left[s], better);
        }
    } while (changed);

    if (left[1] == Infinity) {
        return -1;
    }
    return left[1];
};
