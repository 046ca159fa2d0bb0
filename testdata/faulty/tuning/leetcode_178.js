// Day 41 of #100DaysOfCode
var snakesAndLadders = function(board) {
  let n = board.length
  let finish = n * n

  function valueAt(square) {
    let row = Math.floor((square - 1) / n)
    let col = (square - 1) % n
    if (row % 2 == 1) col = n - col - 1
    return board[n - row - 1][col]
  }

  function canWin(square, rollsLeft) {
    if (square == finish) return true
    if (rollsLeft == 0) return false
    for (let die = 6; die > 0; die--) {
      if (square + die > finish) continue
      let v = valueAt(square + die)
      if (canWin(v == -1 ? square + die : v, rollsLeft - 1)) return true
    }
    return false
  }

  // try 1 roll, then 2 rolls, and so on
  for (let rolls = 1; rolls < finish; rolls++) {
    if (canWin(1, rolls)) return rolls
  }
  return -1
};
