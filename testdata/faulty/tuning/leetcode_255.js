var snakesAndLadders = function (board) {
  let n = board.length
  let visited = {}
  let queue = [{ square: 1, turns: 0 }]
  visited[1] = true

  while (queue.length) {
    let { square, turns } = queue.shift()
    if (square == n * n) return turns

    for (let i = 1; i <= 6; i++) {
      let next = square + i
      if (next > n * n) continue
      let cell = getCell(board, next)
      if (cell != -1) next = cell
      if (visited[next]) continue
      visited[next] = true
      queue.push({ square: next, turns: turns + 1 })
    }
  }
  return -1
}

function getCell(board, square) {
  let n = board.length
  let rowsUp = 0
  while (square > n) {
    square -= n
    rowsUp++
  }
  let row = board[n - 1 - rowsUp]
  if (rowsUp % 2 == 1) {
    row = row.reverse()
  }
  return row[square - 1]
}
