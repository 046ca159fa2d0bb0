const buildMoves = (board) => {
  const n = board.length;
  const flat = [null];
  for (let r = n - 1, k = 0; r >= 0; r--, k++) {
    for (let c = 0; c < n; c++) flat.push(board[r][k & 1 ? n - 1 - c : c]);
  }
  const moves = new Map();
  for (let s = 1; s <= n * n; s++) {
    const options = [1, 2, 3, 4, 5, 6]
      .map(d => s + d)
      .filter(t => t <= n * n)
      .map(t => (flat[t] === -1 ? t : flat[t]))
      .filter(t => t > s);
    moves.set(s, options);
  }
  return moves;
};

var snakesAndLadders = function(board) {
  const size = board.length ** 2;
  const moves = buildMoves(board);
  const count = new Array(size + 1).fill(-1);
  count[1] = 1;
  const q = [1];
  for (const s of q) {
    moves.get(s).forEach(t => {
      if (count[t] < 0) {
        count[t] = count[s] + 1;
        q.push(t);
      }
    });
  }
  return count[size] - 1;
};
