var snakesAndLadders = function(board) {
  let n = board.length
  let queue = [1]
  let visited = { 1: true }
  let moves = 0

  while (queue.length > 0) {
    for (let i = 0; i < queue.length; i++) {
      let curr = queue.shift()
      if (curr == n * n) return moves

      for (let next = curr + 1; next <= curr + 6 && next <= n * n; next++) {
        let cell = getCell(board, next)
        let dest = cell == -1 ? next : cell
        if (!visited[dest]) {
          visited[dest] = true
          queue.push(dest)
        }
      }
    }
    moves++
  }
  return -1
};

function getCell(board, num) {
  let n = board.length
  let row = Math.floor((num - 1) / n)
  let col = (num - 1) % n
  if (row % 2 == 1) col = n - 1 - col
  return board[n - 1 - row][col]
}
