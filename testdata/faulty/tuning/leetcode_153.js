const lookup = (board, sq) => {
  const n = board.length
  const up = Math.floor((sq - 1) / n)
  const along = (sq - 1) % n
  return board[n - 1 - up][up % 2 === 0 ? along : n - 1 - along]
}

var snakesAndLadders = function (board) {
  const finish = board.length ** 2
  const cost = Array(finish + 1).fill(Infinity)
  const closed = {}
  const heap = [[0, 1]]

  while (heap.length > 0) {
    heap.sort()
    const [c, sq] = heap.shift()
    if (closed[sq]) continue
    closed[sq] = true
    cost[sq] = c
    for (let s = sq + 1; s <= sq + 6 && s <= finish; s++) {
      const warp = lookup(board, s)
      const target = warp === -1 ? s : warp
      if (!closed[target]) heap.push([c + 1, target])
    }
  }

  return cost[finish]
}
