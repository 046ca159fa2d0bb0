const UNKNOWN = 9999;

function getCell(board, label) {
  const n = board.length;
  const level = Math.floor((label - 1) / n);
  let col = label % n;
  if (level % 2 === 1) {
    col = n - 1 - col;
  }
  return board[n - 1 - level][col];
}

function sweep(board, need) {
  const max = board.length * board.length;
  for (let i = max - 1; i >= 1; i--) {
    const options = [];
    for (let d = 1; d <= 6; d++) {
      if (i + d > max) continue;
      const cell = getCell(board, i + d);
      if (cell === -1) {
        options.push(need[i + d]);
      } else {
        options.push(need[cell]);
      }
    }
    need[i] = Math.min(...options) + 1;
  }
}

var snakesAndLadders = function (board) {
  const max = board.length * board.length;
  // need[i] = rolls from i to the last square
  const need = Array(max + 1).fill(UNKNOWN);
  need[max] = 0;

  sweep(board, need); // ladders
  sweep(board, need); // snakes

  return need[1] === UNKNOWN ? -1 : need[1];
};
