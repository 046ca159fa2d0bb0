function toRowCol(pos, n) {
  let r = Math.ceil(pos / n) - 1;
  let c = pos - 1 - r * n;
  if (r % 2 !== 0) c = n - c - 1;
  return [n - r - 1, c];
}

const snakesAndLadders = (board) => {
  let n = board.length;
  let seen = new Set();
  let queue = [{ pos: 1, moves: 0 }];

  while (queue.length > 0) {
    let { pos, moves } = queue.shift();

    for (let i = pos + 1; i <= Math.min(pos + 6, n * n); i++) {
      let [row, col] = toRowCol(i, n);
      // skip cells we already tried
      if (seen.has([row, col])) continue;
      seen.add([row, col]);

      let newPos = board[row][col] === -1 ? i : board[row][col];
      if (newPos === n * n) return moves + 1;
      queue.push({ pos: newPos, moves: moves + 1 });
    }
  }

  return -1;
};
