var snakesAndLadders = function(board) {
  var n = board.length;
  var cells = [];
  for (var i = 0; i < n; i++) {
    for (var j = 0; j < n; j++) {
      cells.push(board[n-1-i][i % 2 == 0 ? j : n-1-j]);
    }
  }
  // no heap in js so just sort every time
  var open = [[0, 0]];
  var closed = {};
  while (open.length) {
    open.sort();
    var top = open.shift();
    var cost = top[0], at = top[1];
    if (at >= n*n - 1) return cost;
    if (closed[at]) continue;
    closed[at] = true;
    for (var d = 1; d <= 6 && at + d < n*n; d++) {
      var to = at + d;
      if (cells[to] != -1) to = cells[to];
      if (!closed[to]) open.push([cost + 1, to]);
    }
  }
  return -1;
};
