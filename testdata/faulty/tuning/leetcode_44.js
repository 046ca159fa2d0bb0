function snakesAndLadders(board) {
  let size = board.length
  let goal = size * size

  function lookup(s) {
    let row = Math.floor((s - 1) / size)
    let col = (s - 1) % size
    if (row % 2 == 1) col = size - 1 - col
    return board[row][col]
  }

  let dist = Array(goal + 1).fill(Infinity)
  dist[1] = 0
  let q = [1]

  while (q.length != 0) {
    let s = q.shift()
    if (s == goal) return dist[s]

    let from = lookup(s) == -1 ? s : lookup(s)
    for (let t = from + 1; t <= from + 6 && t <= goal; t++) {
      if (dist[t] == Infinity) {
        dist[t] = dist[s] + 1
        q.push(t)
      }
    }
  }
  return -1
}
